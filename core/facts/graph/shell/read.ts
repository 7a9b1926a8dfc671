import { parse } from 'unbash';
import { checkoutVariablesOf, tellsLaterSteps, withCheckoutVariables } from '../../../catalog/ci/questions.js';
import { RUNNER_ROOT_VARIABLES } from '../../../catalog/interpreters/shell-programs.js';
import type { Knowledge } from '../../../catalog/knowledge.js';
import type { Script } from '../../../catalog/runners/types.js';
import { memoize } from '../../../collections.js';
import { LIMITS } from '../../../limits.js';
import type { Files } from '../../../syntax/files.js';
import { isUnknown } from '../../../syntax/shell/root.js';
import { parseShell } from '../../../syntax/shell/source.js';
import { writtenText } from '../../files/written-text.js';
import {
  childFrame,
  type Walk,
  walkAndOr,
  walkBranch,
  walkCase,
  walkFor,
  walkIf,
  walkList,
  walkPipeline,
} from './control.js';
import { isPlainPowerShell } from './last-program.js';
import { type Reading, walkCommand, walkSubstitutions } from './simple-command.js';
import { type Frame, type Shell, type ShellCall, subshellOf } from './state.js';

/** Pieces of syntax visited for one script, its functions and what it sources. */
const MOST_NODES = 20_000;
/** After this many scripts have run into that limit, the rest get a small share of it, so that a circle of them ends soon. */
const MOST_OVERRUNS = 10;
const NODES_AFTER_OVERRUNS = 200;

export interface ShellReading {
  calls: readonly ShellCall[];
  sourced: readonly string[];
  /** It was too long or too deep to read to its end. */
  cutShort: boolean;
}

/** Lists the programs that shell text starts. `file` is given when the text is that whole file. */
export type ShellReader = (script: Script, file?: string) => ShellReading;

function startShell(
  script: Script,
  files: Files,
  file: string | undefined,
  rootVariables: Shell['rootVariables'],
): Shell {
  const inherited = Object.entries(script.env ?? {});
  return {
    variables: new Map(inherited.map(([name, value]) => [name, { values: [isUnknown(value) ? `$${name}` : value] }])),
    inherited: script.env ?? {},
    rootVariables,
    exported: new Set(),
    functions: new Map(),
    args: { values: script.args ?? [] },
    name: file,
    directory: script.directory,
    previous: [],
    lost: !files.isDirectory(script.directory),
    errexit: script.errexit ?? true,
    pipefail: script.pipefail ?? false,
  };
}

function walkNode(...[node, shell, frame, reading]: [...Parameters<Walk>, Reading]): void {
  const { walk } = reading;
  if (node.type === 'Command') walkCommand(node, shell, frame, reading);
  else if (node.type === 'Script' || node.type === 'CompoundList') walkList(node.commands, shell, frame, walk);
  else if (node.type === 'AndOr') walkAndOr(node, shell, frame, walk);
  else if (node.type === 'Pipeline') walkPipeline(node, shell, frame, walk);
  else if (node.type === 'If') walkIf(node, shell, frame, walk);
  else if (node.type === 'Case') walkCase(node, shell, frame, walk);
  else if (node.type === 'For') walkFor(node, shell, frame, walk);
  else if (node.type === 'Subshell') walk(node.body, subshellOf(shell), childFrame(shell, frame));
  else if (node.type === 'BraceGroup' || node.type === 'ArithmeticFor') walk(node.body, shell, frame);
  else if (node.type === 'Redirected') walk(node.command, shell, frame);
  else if (node.type === 'Function') shell.functions.set(node.name.value, { body: node.body, source: frame.source });
  else if (node.type === 'TestCommand') walkSubstitutions(node, shell, { ...frame, judged: true }, walk, true);
  else if (node.type === 'While') {
    walk(node.clause, shell, { ...frame, guarded: true, mask: frame.exitMask });
    // A loop over the arguments sees another `$1` in each round.
    shell.args = { ...shell.args, doubtful: true };
    walkBranch(node.body, shell, frame, walk);
  }
}

/** With all of its keys from the start, every copy of a frame has one shape, which the runtime reads fastest. */
const UNSET = { mask: undefined, exitMask: undefined, returnMask: undefined, next: undefined, asked: undefined };

export function createShellReader(files: Files, { ciReaders, agents }: Knowledge): ShellReader {
  const rootVariables = new Set([
    ...checkoutVariablesOf(ciReaders),
    ...agents.flatMap(({ rootVariable }) => rootVariable ?? []),
    ...RUNNER_ROOT_VARIABLES,
  ]);
  const open = memoize((path: string) => {
    const text = files.isFile(path) ? writtenText(files, path) : undefined;
    return text === undefined ? undefined : parseShell(withCheckoutVariables(text, ciReaders), { path, line: 1 }, path);
  });

  const handsOn = (text: string) => tellsLaterSteps(text, ciReaders);

  // CI jobs repeat the same steps many times over.
  const parseOnce = memoize(parse);

  let overruns = 0;

  return (script, file) => {
    let budget = overruns < MOST_OVERRUNS ? MOST_NODES : NODES_AFTER_OVERRUNS;
    let depth = 0;
    const walk: Walk = (node, shell, frame) => {
      if (depth > LIMITS.nesting) budget = -1;
      if (budget-- <= 0) return;
      depth += 1;
      walkNode(node, shell, frame, reading);
      depth -= 1;
    };
    const reading: Reading = { files, walk, open, calls: [], sourced: [], mentioned: new Set(), active: new Set() };
    try {
      const text = withCheckoutVariables(script.text, ciReaders);
      const parsed = file === undefined ? parseShell(text, script.location, undefined, parseOnce) : open(file);
      if (!parsed) return { calls: [], sourced: [], cutShort: false };
      const frame: Frame = {
        source: parsed.source,
        handsOn,
        via: [],
        guarded: false,
        conditional: false,
        judged: false,
        ...UNSET,
        keepsLastProgram: script.keepsLastProgram && isPlainPowerShell(script.text),
      };
      walk(parsed.script, startShell(script, files, file, rootVariables), frame);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      budget = -1;
    }
    if (budget >= 0) return { calls: reading.calls, sourced: reading.sourced, cutShort: false };
    overruns += 1;
    return { calls: [], sourced: [], cutShort: true };
  };
}
