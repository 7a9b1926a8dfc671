// Ways in which a hook that its agent does start still never gets to see the call.
import { HOOK_INPUT } from '../../catalog/agents/surroundings.js';
import type { AgentDefinition } from '../../catalog/agents/types.js';
import type { Script } from '../../catalog/runners/types.js';
import type { Location } from '../../model/evidence.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { type ShellCondition, type SimpleCommand, simpleCommands } from '../../syntax/shell/commands.js';
import { type HookSource, hookLinesWhere, locationOf, textAround } from './source.js';

export interface Mishap {
  /**
   * `run-bit`: it starts a script that cannot be executed. `variable`: it takes the call from a variable that nobody
   * sets. `relative-path`: it compares the absolute path that it is given with a relative one. `no-reason`: it
   * refuses without the reason that its agent needs.
   */
  kind: 'run-bit' | 'variable' | 'relative-path' | 'no-reason';
  location: Location;
  /** The script, the variable or the pattern. */
  text: string;
  /** The commands that it keeps from running. Absent when the whole hook is lost. */
  skips?: readonly Location[];
}

export function mishapsOf(
  script: Script,
  sources: readonly HookSource[],
  agent: AgentDefinition,
  files: Files,
): Mishap[] {
  const { needsRunBit, readsOnlyStdin, givesAbsolutePaths } = agent.hookRuns ?? {};
  return [
    ...(needsRunBit ? missingRunBit(script, files) : []),
    ...(readsOnlyStdin ? unsetVariable(sources) : []),
    ...(givesAbsolutePaths ? sources.flatMap((source) => relativeTests(source, files)) : []),
  ];
}

function missingRunBit({ text, location, directory }: Script, files: Files): Mishap[] {
  // After another command, the folder may have changed or the bit may have been set.
  const [first, ...others] = simpleCommands(text, location);
  const program = first?.words[0] ?? '';
  const path = program.includes('/') ? joinPath(directory, program) : undefined;
  if (path === undefined || !files.isFile(path) || files.isExecutable(path)) return [];
  const isScript = path.endsWith('.sh') || files.text(path)?.startsWith('#!');
  const hasFallback = others.some(({ words }) => words.includes(program));
  return isScript && !hasFallback ? [{ kind: 'run-bit', location, text: files.resolve(path) ?? path }] : [];
}

function unsetVariable(sources: readonly HookSource[]): Mishap[] {
  const [spot] = hookLinesWhere(sources, (line) => HOOK_INPUT.variable.test(line));
  const name = spot && HOOK_INPUT.variable.exec(textAround(spot))?.[1];
  if (!spot || !name) return [];
  const isSupplied = (line: string) =>
    line.includes(`${name}=`) || HOOK_INPUT.readsStdin.some((sign) => sign.test(line));
  return hookLinesWhere(sources, isSupplied).length > 0
    ? []
    : [{ kind: 'variable', location: locationOf(spot), text: name }];
}

/** The variables that hold the file's path as it was given, and never anything else. */
function pathVariables(commands: readonly SimpleCommand[]): string[] {
  const assignments = commands.flatMap((command) => command.assignments);
  const isAsGiven = (value: string) => HOOK_INPUT.filePath.test(value) && !HOOK_INPUT.rewritesPath.test(value);
  const changed = new Set(assignments.filter(({ value }) => !isAsGiven(value)).map(({ name }) => name));
  return assignments.map(({ name }) => name).filter((name) => !changed.has(name));
}

const COMPARISONS = [
  /^"?\$\{?(?<name>\w+)\}?"? in (?<patterns>\S+)$/,
  /^\[\[? "?\$\{?(?<name>\w+)\}?"? (?:==? |=~ \^)(?<patterns>\S+) \]\]?;?$/,
  /^(?:echo|printf \S+) "?\$\{?(?<name>\w+)\}?"? \| grep -\w*q[iE]* ["']\^(?<patterns>[^\s|]+)["'];?$/,
];

/** The patterns of a condition that holds only for a path which starts with a name at the repository's root. */
function relativePatterns({ kind, text }: ShellCondition, variables: readonly string[], files: Files) {
  if (kind !== 'if' && kind !== 'case' && kind !== 'and') return undefined;
  const { name = '', patterns = '' } = COMPARISONS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  const startsAtRoot = (pattern: string) => {
    const first = /^[\w.-]+(?=\/|\$?$)/.exec(pattern.replaceAll(/["'\\]/g, ''))?.[0];
    return first !== undefined && /\w/.test(first) && (files.exists(first) || files.isIgnored(first));
  };
  const alternatives = patterns.replaceAll(/\([^()]*\)/g, '*').split('|');
  return variables.includes(name) && alternatives.every(startsAtRoot) ? patterns : undefined;
}

function relativeTests(source: HookSource, files: Files): Mishap[] {
  if (source.language !== 'shell' || !HOOK_INPUT.filePath.test(source.text)) return [];
  const commands = simpleCommands(source.text, { path: source.path, line: source.firstLine });
  const variables = pathVariables(commands);
  const skipped = commands.flatMap(({ conditions, location }) => {
    const text = conditions.map((condition) => relativePatterns(condition, variables, files)).find(Boolean);
    return text ? [{ text, location }] : [];
  });
  const [first] = skipped;
  if (!first) return [];
  const [test] = hookLinesWhere([source], (line) => line.includes(first.text));
  const location = test ? locationOf(test) : first.location;
  return [{ kind: 'relative-path', location, text: first.text, skips: skipped.map((each) => each.location) }];
}
