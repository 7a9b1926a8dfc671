// Follows a hook's command, through the scripts that it starts, for one input.
import { FILTERS } from '../../catalog/filters/table.js';
import { TRACED_LANGUAGES } from '../../catalog/interpreters/libraries/table.js';
import { lookUpIn } from '../../catalog/interpreters/look-up.js';
import { plainProgram } from '../../catalog/interpreters/programs.js';
import { INTERPRETERS } from '../../catalog/interpreters/table.js';
import type { Script } from '../../catalog/runners/types.js';
import { WRAPPERS } from '../../catalog/wrappers/table.js';
import { unwrapperOf } from '../../catalog/wrappers/unwrap.js';
import { memoize } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { baseName, extensionOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { traceCode } from '../../syntax/trace/code/evaluate.js';
import { type ShellScript, traceShell } from '../../syntax/trace/shell/script.js';
import type { ShellHost } from '../../syntax/trace/shell/types.js';
import {
  everyWay,
  isKnownText,
  type Sink,
  type Streams,
  type Tracing,
  takeInput,
  UNKNOWN_TEXT,
  Untraceable,
  write,
} from '../../syntax/trace/tracing.js';

/** Stands for the folder of the repository, which differs from one machine to the next. */
export const ROOT = '/repository';

const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;
const MACHINE_VARIABLE = /^(?:HOME|PATH|USER|SHELL|TMPDIR|LANG|OSTYPE|RANDOM|LINENO|SECONDS|E?UID|PPID|PIPESTATUS)$/;
const FILE_TESTS = {
  '-f': 'isFile',
  '-r': 'exists',
  '-e': 'exists',
  '-d': 'isDirectory',
  '-x': 'isExecutable',
} as const;

export interface HookEnding {
  /** Undefined when it is that of a program which may succeed or fail. */
  status: number | undefined;
  output: Sink;
  errors: Sink;
  exit?: Location;
}

const { ofProgram, ofFile } = lookUpIn(INTERPRETERS);

/** Every way in which the hook can end. Undefined when it cannot be traced. */
export function traceHook(script: Script, input: string, files: Files): HookEnding[] | undefined {
  const { unwrap } = unwrapperOf(WRAPPERS, files);
  const programOf = memoize((language: string) =>
    memoize((text: string) => TRACED_LANGUAGES.get(language)?.read(text)),
  );

  function pathOf(word: string): string | undefined {
    if (!isKnownText(word) || /^~/.test(word)) return undefined;
    if (word.startsWith(`${ROOT}/`)) return joinPath('', word.slice(ROOT.length + 1));
    return word.startsWith('/') ? undefined : joinPath(script.directory, word);
  }

  function variable(name: string): string | undefined {
    if (name === 'PWD' || name.endsWith('_PROJECT_DIR')) return ROOT;
    return script.env?.[name] ?? (MACHINE_VARIABLE.test(name) ? UNKNOWN_TEXT : undefined);
  }

  function open(word: string) {
    const path = pathOf(word);
    const text = path === undefined ? undefined : files.text(path);
    return path === undefined || text === undefined ? undefined : { text, location: { path, line: 1 } };
  }

  function isMissing(word: string): boolean {
    const path = pathOf(word);
    return path !== undefined && !files.exists(path) && !files.isIgnored(path) && !files.isOutOfSight(path);
  }

  function testFile(operator: string, word: string): boolean | undefined {
    const [path, question] = [pathOf(word), Object.entries(FILE_TESTS).find(([flag]) => flag === operator)?.[1]];
    if (path === undefined || !question) return undefined;
    return files.exists(path) ? files[question](path) : isMissing(word) ? false : undefined;
  }

  function follow(tracing: Tracing): HookEnding {
    function interpret(language: string, code: ShellScript, streams: Streams): number | undefined {
      if (language === 'shell') return traceShell(code, streams, host);
      const [library, program] = [TRACED_LANGUAGES.get(language)?.library, programOf(language)(code.text)];
      if (!library || !program) throw new Untraceable();
      const locate = (line: number) => ({ ...code.location, line: code.location.line + line - 1 });
      return traceCode(program, { library, streams, tracing, locate, variable });
    }

    function startInterpreter(language: string, args: readonly string[], streams: Streams, location: Location) {
      const [first = '', text = '', ...rest] = args;
      const traced = TRACED_LANGUAGES.get(language);
      if (first === (traced?.codeFlag ?? '-c') && isKnownText(text)) {
        return interpret(language, { text, location, args: rest.length > 0 ? rest : [language] }, streams);
      }
      if (traced && !first.startsWith('-') && isMissing(first)) {
        write(streams.errors, UNKNOWN_TEXT);
        return traced.withoutScript;
      }
      const file = open(first);
      if (!file) throw new Untraceable();
      return interpret(language, { ...file, args }, streams);
    }

    function startScript(argv: readonly string[], streams: Streams, isWrapped: boolean) {
      const [word = ''] = argv;
      if (isMissing(word)) return NOT_FOUND;
      const file = open(word);
      if (!file) throw new Untraceable();
      if (!isWrapped && !files.isExecutable(file.location.path)) return NOT_EXECUTABLE;
      return interpret(ofFile(file.location.path, file.text).id, { ...file, args: argv }, streams);
    }

    function start(
      argv: readonly string[],
      streams: Streams,
      location: Location,
      isWrapped = false,
    ): number | undefined {
      tracing.step();
      const [word = '', ...args] = argv;
      const name = baseName(word);
      const language = ofProgram(plainProgram(name))?.id;
      if (language) return startInterpreter(language, args, streams, location);
      const filtered = FILTERS.get(name)?.(args, () => takeInput(streams));
      if (filtered) {
        write(streams.output, filtered.output, location);
        return filtered.status;
      }
      const inner = FILTERS.has(name) ? undefined : unwrap({ argv: [name, ...args], env: {}, directory: '' });
      if (inner) return start(inner.argv, streams, location, true);
      const isScript = word.includes('/') ? !/^\/(?:usr|bin)\//.test(word) : isWrapped && extensionOf(word) !== '';
      if (isScript) return startScript(argv, streams, isWrapped);
      write(streams.output, UNKNOWN_TEXT);
      write(streams.errors, UNKNOWN_TEXT);
      return undefined;
    }

    const host: ShellHost = { tracing, variable, start, testFile, open };
    const streams = { input: { text: input }, output: { text: '' }, errors: { text: '' } };
    const status = traceShell({ ...script, args: ['sh'] }, streams, host);
    return { status, output: streams.output, errors: streams.errors, exit: tracing.exit };
  }

  return everyWay(follow);
}
