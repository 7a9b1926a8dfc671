// Decides what a call is: a script of the repository, an interpreter, a wrapper, a task runner or a tool.

import { lookUpIn } from '../../catalog/interpreters/look-up.js';
import { onlyPrints } from '../../catalog/interpreters/only-prints.js';
import {
  isShim,
  OUTPUT_FOLDER,
  plainProgram,
  programOfDependency,
  programOfVariable,
  usualFoldersOf,
} from '../../catalog/interpreters/programs.js';
import { shell } from '../../catalog/interpreters/shell.js';
import { IDLE } from '../../catalog/interpreters/shell-programs.js';
import { isTestRunner } from '../../catalog/interpreters/test-harness.js';
import type { Interpreted } from '../../catalog/interpreters/types.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import { asScripts } from '../../catalog/runners/support.js';
import type { Expansion } from '../../catalog/runners/types.js';
import { createToolMatcher } from '../../catalog/tools/match.js';
import type { Effect, Invocation } from '../../catalog/tools/types.js';
import { unwrapperOf } from '../../catalog/wrappers/unwrap.js';
import { groupBy, memoize } from '../../collections.js';
import { baseName, childPath, directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { setOptions, shebangOf } from '../../syntax/shell/options.js';
import { isUnknown } from '../../syntax/shell/root.js';
import type { Tracer } from './follower.js';
import { isScriptFolder, launchersIn } from './script-files.js';
import { endingIn, INLINE, merge, NOTHING, place, type Trace } from './trace.js';

const PLACEHOLDER = /[*?{<]|path\/to|^~/;

const withProgram = (call: Invocation, program: string): Invocation => ({
  ...call,
  argv: [program, ...call.argv.slice(1)],
});

export function createProgramResolver(files: Files, knowledge: Knowledge, tracer: Tracer) {
  const matchTool = createToolMatcher(knowledge.tools, files);
  const runnersOf = groupBy(
    knowledge.taskRunners.flatMap((runner) => runner.programs.map((program) => ({ program, runner }))),
    ({ program }) => program,
  );
  const launchers = launchersIn(knowledge);
  const usualFolders = usualFoldersOf(knowledge.agents);
  const { unwrap, imageAsProgram } = unwrapperOf(knowledge.wrappers, files);
  const interpreters = lookUpIn(knowledge.interpreters);
  const { hasScriptExtension } = interpreters;
  const subprocessesIn = memoize((path: string) => {
    const text = files.text(path) ?? '';
    return interpreters.ofFile(path, text).subprocesses?.(text) ?? [];
  });

  function asTool(call: Invocation, script?: string, effects: Effect[] = []): Trace {
    const verdict = matchTool(call) ?? { tool: script ?? call.argv[0] ?? '', effects };
    const { argv, env, directory } = call;
    return { run: { argv, env, directory, ...verdict, script } };
  }

  /** The table may know the outer call where the inner one tells nothing, as with `python -m build`. */
  function orOuter(inner: Trace, outer: Invocation): Trace {
    if (!matchTool(outer)) return inner;
    const { runs, ends } = tracer.reach(inner);
    const tells = runs.some(({ call }) => call.effects.length > 0) || ends.some(({ end }) => end.kind !== 'opaque');
    if (tells || runs.length + ends.length === 0) return inner;
    const replaces = runs[0]?.call;
    return merge([asTool(outer, replaces?.script), place(inner, { replaces })]);
  }

  function fromExpansion(expansion: Expansion, runner: string, call: Invocation): Trace {
    const inherit = (env: Invocation['env'] = {}) => (Object.keys(env).length > 0 ? { ...call.env, ...env } : call.env);
    const own = expansion.alsoTool ? asTool(call) : NOTHING;
    return merge([
      { ...own, tasks: expansion.tasks },
      ...(expansion.forwards ?? []).map((next) => tracer.call({ ...next, env: inherit(next.env) })),
      ...expansion.steps.map((step) => tracer.step({ ...step, env: inherit(step.env) })),
      ...(expansion.missing ?? []).map((name) =>
        isUnknown(name) || PLACEHOLDER.test(name)
          ? endingIn('opaque', name)
          : endingIn('missing-task', name, { runner }),
      ),
      ...(expansion.opaque ?? []).map((name) => endingIn('opaque', name)),
    ]);
  }

  function absent(written: string, path: string | undefined, call: Invocation): Trace | undefined {
    if (path === undefined || isUnknown(written) || PLACEHOLDER.test(written)) return undefined;
    if (OUTPUT_FOLDER.test(path) || files.isOutOfSight(path)) return undefined;
    if (files.exists(path) || !files.isDirectory(call.directory)) return undefined;
    const folder = directoryOf(path);
    // A whole folder that is absent is more often checked out or made on the way.
    const [top = ''] = path.split('/');
    if (folder !== '' && !files.isDirectory(top) && !usualFolders.has(top)) return undefined;
    const amongScripts = isScriptFolder(folder) || (baseName(folder) === 'bin' && files.isDirectory(folder));
    const isScript = hasScriptExtension(path) || amongScripts || launchers.has(baseName(path));
    return isScript && !files.isIgnored(path) ? endingIn('missing-file', written) : undefined;
  }

  function runShellFile(path: string, text: string, call: Invocation, options?: readonly string[]): Trace {
    const settings = { errexit: false, pipefail: false };
    setOptions(options ?? shebangOf(text), settings);
    const script = { ...call, ...settings, text, location: { path, line: 1 }, args: call.argv.slice(1) };
    return merge([{ scripts: [path] }, tracer.shell(script, path)]);
  }

  /** A program that is installed or built goes by its name. */
  function runUnseen(written: string, byName: Invocation): Trace {
    const dependency = programOfDependency(written);
    if (dependency !== undefined) return tracer.call(withProgram(byName, dependency));
    if (hasScriptExtension(written) && !matchTool(byName)) return endingIn('opaque', written);
    const [first = ''] = written.split('/');
    const isAction = /^\w[\w-]*$/.test(first) && !files.exists(childPath(byName.directory, first));
    const isInstalled = !isAction || OUTPUT_FOLDER.test(written) || /(?:^|\/)bin\//.test(written);
    return isInstalled ? tracer.call(byName) : asTool(withProgram(byName, written));
  }

  /** Runs the file that `argv[0]` names. `shellOptions` is given when a shell was told to read it. */
  function runFile(call: Invocation, shellOptions?: readonly string[]): Trace {
    const written = call.argv[0] ?? '';
    const path = joinPath(call.directory, written);
    const name = plainProgram(baseName(written));
    const byName = withProgram(call, name);
    if (path === undefined || !files.isFile(path)) return absent(written, path, call) ?? runUnseen(written, byName);
    const target = files.resolve(path) ?? path;
    if (launchers.has(name) || isShim(target)) return tracer.call(byName);
    const text = files.peek(target);
    if (text === undefined) return asTool(byName);
    if (interpreters.ofFile(target, text) === shell || shellOptions)
      return runShellFile(target, text, call, shellOptions);
    const opened = { scripts: [target] };
    if (onlyPrints(text)) return opened;
    const isStub = !hasScriptExtension(name) && (runnersOf.has(name) || unwrap(byName) !== undefined);
    if (isStub) return tracer.call(byName);
    return merge([opened, runSource(target, text, byName)]);
  }

  /** A script in a language other than shell is a run of its own, beside what it plainly starts. */
  function runSource(target: string, text: string, call: Invocation): Trace {
    const parts = interpreters.ofFile(target, text).parts?.(target, text, files) ?? [];
    const started = [target, ...parts].flatMap((part) =>
      asScripts(subprocessesIn(part), { path: part, line: 1 }, call.directory),
    );
    const inner = merge(started.map((script) => tracer.shell(script)));
    const isRunner =
      isTestRunner(target, text) && !tracer.reach(inner).runs.some((run) => run.call.effects.includes('test'));
    return merge([asTool(call, target, isRunner ? ['test'] : []), inner]);
  }

  /** Shell text inside a command has no place of its own, so what it starts stands where the command does. */
  function runInline(text: string, { argv, options = [] }: Interpreted, call: Invocation): Trace {
    const settings = { errexit: false, pipefail: false };
    setOptions(options, settings);
    return tracer.shell({ ...call, ...settings, text, location: INLINE, args: argv.slice(1) });
  }

  function runInterpreted(inner: Interpreted, call: Invocation): Trace {
    if (inner.text !== undefined) return runInline(inner.text, inner, call);
    const next = { ...call, argv: inner.argv };
    return orOuter(inner.isFile ? runFile(next, inner.options) : tracer.call(next), call);
  }

  function byRunner(call: Invocation): Trace | undefined {
    for (const { runner } of runnersOf.get(call.argv[0] ?? '') ?? []) {
      const expansion = runner.expand(call, files);
      if (expansion) return fromExpansion(expansion, runner.id, call);
    }
    return undefined;
  }

  function runProgram(call: Invocation): Trace {
    const image = imageAsProgram(call);
    if (image && matchTool(image)?.effects.some((effect) => effect !== 'run')) return asTool(image);
    const wrapped = unwrap(call);
    if (wrapped) return orOuter(place(tracer.call(wrapped), { doubtful: wrapped.elsewhere }), call);
    const interpreted = () => {
      const inner = interpreters.ofProgram(call.argv[0] ?? '')?.interpret(call, { files, hasScriptExtension });
      return inner && runInterpreted(inner, call);
    };
    return byRunner(call) ?? interpreted() ?? asTool(call);
  }

  /** A CI action is named like a path. */
  function runPath(written: string, call: Invocation): Trace {
    const mayBeAction = /^[\w-]+\//.test(written) && !files.exists(joinPath(call.directory, written) ?? '');
    if (!mayBeAction) return runFile(call);
    return byRunner(call) ?? (matchTool(call) ? asTool(call) : runFile(call));
  }

  return (call: Invocation): Trace => {
    const written = call.argv[0] ?? '';
    const name = plainProgram(baseName(written));
    if (isUnknown(name)) {
      const guess = programOfVariable(name);
      return guess ? tracer.call(withProgram(call, guess)) : endingIn('opaque', written);
    }
    if (written.includes('/')) return runPath(written, call);
    if (hasScriptExtension(written) && files.isFile(childPath(call.directory, written))) return runFile(call);
    if (name !== written) return tracer.call(withProgram(call, name));
    return name === '' || IDLE.has(name) ? NOTHING : runProgram(call);
  };
}
