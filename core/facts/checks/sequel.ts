// What the shell goes on to do after a run, read from its tree: a comment or a message does nothing.

import { setsStepOutput, startsStep, tellsLaterSteps } from '../../catalog/ci/questions.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { type SimpleCommand, simpleCommands } from '../../syntax/shell/commands.js';
import type { Command } from '../commands/types.js';
import { type CheckContext, stepOf } from './context.js';

/** The rest of the branch in which a run stands. */
export interface Sequel {
  /** Without comments. */
  text: string;
  commands: readonly SimpleCommand[];
  /** It gives later steps of the job a result. */
  setsOutput: boolean;
  /** It gives them a result or a variable. */
  tellsLaterSteps: boolean;
}

const LINES_OF_BRANCH = 25;
const END_OF_BRANCH = /^\s{0,40}fi\b/;
const JSON_STRING_VALUE = /: ?"((?:[^"\\]|\\.){0,2000})"/;
const RECIPE_PREFIX = /^[ \t]{0,40}[@+-]{1,3}/gm;

export const endsInFailure = ({ words: [name, status = ''] }: SimpleCommand): boolean =>
  (name === 'exit' || name === 'return') && /^[1-9]/.test(status);

/** Lines of a task runner's file, as its shell gets them. */
function asShell(text: string, path: string): string {
  if (/\.jsonc?$/.test(path)) return JSON_STRING_VALUE.exec(text)?.[1]?.replace(/\\(.)/g, '$1') ?? '';
  return text.replace(RECIPE_PREFIX, '').replaceAll('$$', '$');
}

/** The commands of the script file or the CI step that holds the run. */
function scriptAround({ location, chain }: ToolRun, command: Command, files: Files): SimpleCommand[] | undefined {
  const { path } = location;
  if (command.scripts.includes(path)) return simpleCommands(files.text(path) ?? '', { path, line: 1 });
  const step = stepOf(command)?.run;
  const isOwnLine = step && 'text' in step && step.location.path === path && chain.every((link) => link.path === path);
  return isOwnLine ? simpleCommands(step.text, step.location) : undefined;
}

export function sequelOf(run: ToolRun, command: Command, { files, facts }: CheckContext): Sequel {
  const systems = facts.knowledge.ciReaders;
  const { path, line } = run.location;
  const lines = (files.text(path) ?? '').split('\n', line + LINES_OF_BRANCH).slice(line - 1);
  const found = lines.findIndex((text, index) => index > 0 && (END_OF_BRANCH.test(text) || startsStep(text, systems)));
  const length = found === -1 ? lines.length : found;
  const inBranch = ({ location }: SimpleCommand) => location.line >= line && location.line < line + length;
  // The closing line completes the construct for the parser.
  const script =
    scriptAround(run, command, files) ??
    simpleCommands(asShell(lines.slice(0, length + 1).join('\n'), path), run.location);
  const text = withoutComments(lines.slice(0, length).join('\n'), 'hash');
  return {
    text,
    commands: script.filter(inBranch),
    setsOutput: setsStepOutput(text, systems),
    tellsLaterSteps: tellsLaterSteps(text, systems),
  };
}
