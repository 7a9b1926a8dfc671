import type { AcceptanceItem, Command, Facts } from '../../../core/unstable.js';
import { unique } from '../../../core/unstable.js';

const NAMES_BASE =
  /\b(?:origin|upstream)\/(?:main|master|trunk|develop|HEAD|\$)|merge-base|\b(?:main|master)\.\.\.?HEAD/;

/** Hooks and tasks that both compare with the base branch and run a real check. */
export function baseChecksOf({ validation, files }: Facts): AcceptanceItem[] {
  const commands = unique(validation.runs.filter((run) => run.canFail).map((run) => run.command));
  const textsOf = ({ runs, scripts }: Command) => [
    ...runs.map(({ argv }) => argv.join(' ')),
    ...scripts.map((path) => files.peek(path) ?? ''),
  ];
  return commands
    .filter(({ origin }) => origin === 'task' || origin === 'git-hook')
    .filter((command) => textsOf(command).some((text) => NAMES_BASE.test(text)))
    .map(({ text, location }) => ({ title: text, location }));
}
