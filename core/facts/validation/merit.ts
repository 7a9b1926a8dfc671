// Which of several runs is the one to show.

import type { Lexicon } from '../../catalog/languages/types.js';
import type { Effect } from '../../catalog/tools/types.js';
import { memoize } from '../../collections.js';
import type { Command } from '../commands/types.js';
import { isForOneTask } from '../guidance/discovery.js';
import { textBeforeSpan } from '../guidance/mentions.js';
import type { DocumentKind, SpelledCommand } from '../guidance/types.js';
import type { Facts } from '../types.js';
import { ecosystemOfRunner } from './tests-behind.js';
import type { ValidationRun } from './types.js';

const EVERYDAY: readonly Effect[] = ['test', 'lint', 'type-check', 'format-check'];
const TEST_COMMAND = /[ /]tests?(?:\.\w{1,4})?$/;
const PROMINENT: readonly DocumentKind[] = ['entrypoint', 'import', 'contributing', 'readme'];
const LONGEST_LEAD = 200;

/** Whether the sentence names the command only to forbid it, as in "never run `go test` directly". */
export function isForbidden({ text, block }: SpelledCommand, lexicon: Lexicon): boolean {
  if (block.kind === 'code') return false;
  const sentences = textBeforeSpan(block.text, text)
    .slice(-LONGEST_LEAD)
    .split(/[.!?:;] /);
  return lexicon.says('prohibition', sentences.at(-1) ?? '');
}

/** Gives a score that prefers what was opened, runs by itself, and is plainly there for a contributor. */
export function createMerit(facts: Facts, lexicon: Lexicon): (run: ValidationRun) => number {
  const spelledAt = new Map(facts.guidance.commands.map((spelled) => [spelled.location, spelled]));
  const standingOf = memoize(({ location }: Command) => {
    const spelled = spelledAt.get(location);
    return {
      isAllowed: !spelled || !isForbidden(spelled, lexicon),
      isProminent: !spelled || PROMINENT.includes(spelled.document.kind),
      isForAnyWork: !spelled || !isForOneTask(spelled.document),
    };
  });

  return (run) => {
    const { grade, separate, local, effects, command, tests, layer, argv } = run;
    const { isAllowed, isForAnyWork, isProminent } = standingOf(command);
    const merits = [
      grade === 'inspected',
      separate,
      tests !== undefined || layer === 'static',
      local,
      argv[0] !== 'git',
      isAllowed,
      command.origin !== 'manifest',
      !effects.includes('fix') && !effects.includes('snapshot-update'),
      effects.some((effect) => EVERYDAY.includes(effect)) || effects.length === 0,
      isForAnyWork,
      // A static check is best shown for the whole repository, and not as what a test command does on its way.
      layer !== 'static' || !TEST_COMMAND.test(command.text),
      layer !== 'static' || command.origin === 'guidance' || (command.origin === 'task' && command.directory === ''),
      command.origin === 'guidance' || /^(?:test|lint|check)$/.test(command.task?.name ?? ''),
      !tests || tests.ecosystem === ecosystemOfRunner(run, facts),
      isProminent,
      command.directory === '',
      !effects.includes('build'),
      !run.focused && !argv.includes('--watch'),
      command.runs.length === 1,
    ];
    return merits.reduce((sum, holds) => sum * 2 + Number(holds), 0);
  };
}
