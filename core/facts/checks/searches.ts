// Checks that need no telling name, because what they do shows them: they search the source, and fail on a match.

import type { ToolRun } from '../../catalog/runners/types.js';
import { operandsOf } from '../../catalog/tools/arguments.js';
import {
  DOES_MORE,
  EXITS_ON_PURPOSE,
  FAILS_ON_MATCH,
  READS_FILES,
  SEARCHES_TREE,
  WALKS_SOURCE,
} from '../../catalog/tools/idioms.js';
import { memoizeWeakly } from '../../collections.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { hasWord } from '../../syntax/words.js';
import type { Command } from '../commands/types.js';
import type { CheckContext } from './context.js';
import type { FoundCheck } from './rule-checks.js';

/** Whether the command stands where checks do: before a merge, in a git hook, or behind a task for checks. */
export const standsAsGate = memoizeWeakly(
  ({ preMerge, origin, tasks }: Command): boolean =>
    preMerge || origin === 'git-hook' || tasks.some(({ name }) => hasWord(name, ['lint', 'check'])),
);

/** A program that reads its way through files, changes nothing, and exits with a failure of its own. */
export const onlyInspects = (text: string): boolean =>
  [WALKS_SOURCE, READS_FILES, EXITS_ON_PURPOSE].every((pattern) => pattern.test(text)) &&
  !DOES_MORE.some((pattern) => pattern.test(text));

function forbidsText(run: ToolRun, files: Files): boolean {
  if (!run.canFail || run.effects.length > 0 || !SEARCHES_TREE.test(run.argv.join(' '))) return false;
  const { path, line } = run.location;
  if (!FAILS_ON_MATCH.test((files.text(path) ?? '').split('\n', line).at(-1) ?? '')) return false;
  const isSource = (word: string) => word === '.' || files.exists(joinPath(run.directory, word) || '\0');
  return run.argv[0] === 'git' || operandsOf(run).some(isSource);
}

export function findSearchChecks({ commands, files }: CheckContext): FoundCheck[] {
  return commands.all
    .filter((command) => !command.side && standsAsGate(command))
    .flatMap((command) =>
      command.runs
        .filter((run) => forbidsText(run, files) && files.roleOf(run.location.path) === 'project')
        .map(({ argv, location, chain }): FoundCheck => {
          const title = argv[0] === 'git' ? 'git grep' : (argv[0] ?? '');
          return { title, location, chain, effects: ['custom-check'], command, blocks: true };
        }),
    );
}
