import { stepAt } from '../../catalog/ci/step-at.js';
import { CHORES, effectsOfWord } from '../../catalog/purposes.js';
import type { LooseEnd, ToolRun } from '../../catalog/runners/types.js';
import { createToolMatcher, hasRowFor } from '../../catalog/tools/match.js';
import { UTILITIES } from '../../catalog/utilities.js';
import { memoizeWeakly, uniqueBy } from '../../collections.js';
import type { Citable } from '../../model/evidence.js';
import { wordsIn } from '../../syntax/words.js';
import { defineAnalysis, WHOLE } from '../analysis.js';
import type { Command } from '../commands/types.js';
import type { Facts } from '../types.js';

/** A place where following a command ended in something that is not understood. */
export interface UnknownCall extends Citable {
  /**
   * `program`: the catalog does not know it. `elsewhere`: another repository defines it. `unopened`: it is a task that
   * was not found, a variable, or a script in another language. `subcommand`: no row describes this use of the program.
   */
  kind: 'program' | 'elsewhere' | 'unopened' | 'subcommand';
  text: string;
  command: Command;
  /** The effects that its name, or else that of its task or step, speaks of. */
  named: readonly string[];
  /** It is the repository's own script, so its name declares nothing that opening it did not show. */
  isOwn: boolean;
}

const MOST_NAMING_WORDS = 3;
const PROGRAM = /^[a-z.$]/;

const leadingWords = (argv: readonly string[]): string =>
  argv
    .slice(0, MOST_NAMING_WORDS)
    .filter((word, index) => index === 0 || /^[a-z][\w:-]*$/i.test(word))
    .join(' ');

/** The nearest name that says anything decides, so `upload-test-results` is a chore. Undefined for a chore. */
function effectsNamed(names: readonly (string | undefined)[]): string[] | undefined {
  for (const name of names) {
    const words = wordsIn(name ?? '');
    const telling = words.find((word) => CHORES.has(word) || effectsOfWord(word).length > 0);
    if (telling !== undefined) return CHORES.has(telling) ? undefined : effectsOfWord(telling);
  }
  return [];
}

/** The names of the tasks and the step that lead to a call, nearest first. A known tool beside it explains them. */
function namesAround({ chain }: ToolRun | LooseEnd, command: Command): (string | undefined)[] {
  const caller = chain.at(-2);
  const isBeside = (run: ToolRun) =>
    !caller || run.chain.some(({ path, line }) => path === caller.path && line === caller.line);
  const callers = chain.slice(0, -1).map((link) => leadingWords(link.text.split(' ')));
  const names = [...callers.toReversed(), command.task?.name, stepAt(command.job, command.location)?.name];
  const named = effectsNamed(names) ?? [];
  const isExplained = command.runs.some((run) => run.effects.some((effect) => named.includes(effect)) && isBeside(run));
  return isExplained ? [] : names;
}

function createClassifier({ knowledge, files }: Facts): (run: ToolRun) => UnknownCall['kind'] | undefined {
  const match = createToolMatcher(knowledge.tools, files);
  const runners = new Set(knowledge.taskRunners.flatMap(({ programs }) => programs));
  const isKnown = (program: string) => runners.has(program) || hasRowFor(program, knowledge.tools);
  return (run) => {
    if (run.effects.length > 0 || UTILITIES.has(run.tool) || match(run)) return undefined;
    if (run.grade === 'declared') return 'elsewhere';
    if (run.script !== undefined) return 'unopened';
    return isKnown(run.tool) ? 'subcommand' : 'program';
  };
}

const readerOf = defineAnalysis('unknown calls', (facts) => {
  const kindOf = createClassifier(facts);

  function callsIn(command: Command): UnknownCall[] {
    function callOf(end: ToolRun | LooseEnd, kind: UnknownCall['kind'], text: string, isOwn = false): UnknownCall[] {
      // A block of guidance can hold prose, or a prompt for an agent.
      if (command.origin === 'guidance' && !PROGRAM.test(text)) return [];
      const named = effectsNamed([text, ...namesAround(end, command)]);
      const isChore = !named || (named.length === 0 && !effectsNamed([command.job?.name]));
      return isChore ? [] : [{ kind, text, command, named, isOwn, location: end.location, chain: end.chain }];
    }
    return [
      ...command.runs.flatMap((run) => {
        const kind = kindOf(run);
        return kind ? callOf(run, kind, leadingWords(run.argv), run.script !== undefined) : [];
      }),
      ...command.looseEnds.flatMap((end) => (end.kind === 'opaque' ? callOf(end, 'unopened', end.name) : [])),
    ];
  }

  return memoizeWeakly((command: Command) => uniqueBy(callsIn(command), ({ text }) => text));
});

/** Each agent sees some of the same commands, which are read once for all. */
export const unknownCallsOf = defineAnalysis('unknown calls', (facts): UnknownCall[] =>
  facts.commands.all.filter(({ side }) => !side).flatMap(readerOf(facts.through(WHOLE))),
);
