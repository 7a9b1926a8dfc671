// Follows a shell script's control flow.
import type { AndOr, Case, For, If, ParsedScript, Pipeline, Statement, SyntaxNode, While } from 'unbash';
import type { Location } from '../../../model/evidence.js';
import { parseShell } from '../../shell/source.js';
import { isKnownText, type Streams, Untraceable } from '../tracing.js';
import { catching, redirected, runCommand, within } from './command.js';
import { holds } from './tests.js';
import { Jump, type Shell, type ShellHost } from './types.js';
import { fieldsOf, fitsGlob, globOf, settledStatus, textOf } from './words.js';

function succeeds(node: SyntaxNode, shell: Shell): boolean {
  within(shell, { isTested: true }, () => run(node, shell));
  return settledStatus(shell) === 0;
}

function inSubshell(node: SyntaxNode, shell: Shell, streams: Partial<Streams>): number | undefined {
  const copy = {
    ...shell,
    variables: new Map(shell.variables),
    options: new Set(shell.options),
    streams: { ...shell.streams, ...streams },
  };
  catching('exit', copy, () => catching('return', copy, () => run(node, copy)));
  return copy.status;
}

function capture(script: ParsedScript, shell: Shell): string {
  const output = { text: '' };
  shell.status = inSubshell(script, { ...shell, isTested: true }, { output });
  return output.text.trimEnd();
}

function runStatement({ command, background }: Statement, shell: Shell): void {
  if (background) {
    shell.status = 0;
    return;
  }
  run(command, shell);
  if (shell.isTested || !shell.options.has('e') || command.type === 'AndOr') return;
  // A program whose output is only being kept is taken to work.
  if (command.type === 'Command' && !command.name) shell.status ??= 0;
  const isPlain = ['Command', 'TestCommand', 'Subshell'].includes(command.type);
  const canStop = isPlain || (command.type === 'Pipeline' && command.prefixes.length === 0);
  if (canStop && settledStatus(shell) !== 0) throw new Jump('exit', shell.status);
}

function runAndOr({ commands, operators }: AndOr, shell: Shell): void {
  for (const [index, command] of commands.entries()) {
    if (index > 0 && (settledStatus(shell) === 0) !== (operators[index - 1] === '&&')) continue;
    within(shell, { isTested: shell.isTested || index < operators.length }, () => run(command, shell));
  }
}

function runPipeline({ commands, prefixes }: Pipeline, shell: Shell): void {
  let { input } = shell.streams;
  const statuses = commands.map((command, index) => {
    const output = index === commands.length - 1 ? shell.streams.output : { text: '' };
    const status = inSubshell(command, shell, { input, output });
    input = output;
    return status;
  });
  const failed = shell.options.has('pipefail') ? statuses.findLastIndex((status) => status !== 0) : -1;
  shell.status = statuses.at(failed);
  if (prefixes.some(({ type }) => type === 'Negation')) shell.status = settledStatus(shell) === 0 ? 1 : 0;
}

function runBranch(body: SyntaxNode | undefined, shell: Shell): void {
  if (body) run(body, shell);
  else shell.status = 0;
}

function runIf(node: If, shell: Shell): void {
  runBranch([node, ...node.elif].find(({ clause }) => succeeds(clause, shell))?.then ?? node.else, shell);
}

function runCase({ word, items }: Case, shell: Shell): void {
  const text = textOf(word, shell);
  const { settle } = shell.host.tracing;
  const item = items.find(({ pattern }) => pattern.some((each) => settle(fitsGlob(text, globOf(each, shell)))));
  if (item?.terminator && item.terminator !== ';;') throw new Untraceable();
  shell.status = 0;
  runBranch(item?.body, shell);
}

/** Whether the loop goes on. */
const runRound = (body: SyntaxNode, shell: Shell): boolean =>
  !catching('break', shell, () => catching('continue', shell, () => run(body, shell)));

function runFor({ name, wordlist, body }: For, shell: Shell): void {
  const values = wordlist?.flatMap((word) => fieldsOf(word, shell)) ?? shell.args.slice(1);
  if (!values.every(isKnownText)) throw new Untraceable();
  shell.status = 0;
  for (const value of values) {
    shell.variables.set(name.value, [value]);
    if (!runRound(body, shell)) break;
  }
}

function runWhile({ kind, clause, body }: While, shell: Shell): void {
  while (succeeds(clause, shell) === (kind === 'while') && runRound(body, shell));
  shell.status = 0;
}

function run(node: SyntaxNode, shell: Shell): void {
  shell.host.tracing.step();
  if (node.type === 'Script' || node.type === 'CompoundList')
    for (const each of node.commands) runStatement(each, shell);
  else if (node.type === 'Command') runCommand(node, shell);
  else if (node.type === 'AndOr') runAndOr(node, shell);
  else if (node.type === 'Pipeline') runPipeline(node, shell);
  else if (node.type === 'If') runIf(node, shell);
  else if (node.type === 'Case') runCase(node, shell);
  else if (node.type === 'For') runFor(node, shell);
  else if (node.type === 'While') runWhile(node, shell);
  else if (node.type === 'BraceGroup') run(node.body, shell);
  else if (node.type === 'Subshell') shell.status = inSubshell(node.body, shell, {});
  else if (node.type === 'TestCommand') shell.status = holds(node.expression, shell) ? 0 : 1;
  else if (node.type === 'Function') shell.functions.set(node.name.value, { body: node.body, source: shell.source });
  else if (node.type === 'Redirected') {
    within(shell, { streams: redirected(node.redirects, shell) }, () => run(node.command, shell));
  } else throw new Untraceable();
}

export interface ShellScript {
  text: string;
  location: Location;
  /** `$0` and on. */
  args: readonly string[];
}

/** The status with which the script ends on this way. Undefined when that of a program which may fail. */
export function traceShell({ text, location, args }: ShellScript, streams: Streams, host: ShellHost) {
  const { script, source } = parseShell(text, location);
  if (script.errors?.length) throw new Untraceable();
  const shell: Shell = {
    ...{ host, source, streams, args, run, capture, status: 0, isTested: false },
    variables: new Map([
      ['BASH_SOURCE', args.slice(0, 1)],
      ['PWD', [host.variable('PWD') ?? '']],
    ]),
    functions: new Map(),
    options: new Set(),
  };
  try {
    run(script, shell);
  } catch (thrown) {
    if (!(thrown instanceof Jump)) throw thrown;
    if (thrown.kind !== 'exit') throw new Untraceable();
    return thrown.status;
  }
  return shell.status;
}
