// Tests that enforce a boundary, a convention or that a committed file is current.

import { ASKS_TO_REGENERATE, JUDGES_CONVENTIONS } from '../../catalog/languages/english/checks.js';
import { API_SNAPSHOTS, ARCHITECTURE_LIBRARIES, ARCHITECTURE_TEST } from '../../catalog/tests/libraries.js';
import { JUDGES_IMPORTS, READS_FILES, WALKS_SOURCE } from '../../catalog/tools/idioms.js';
import { NAMED_FOR_ARCHITECTURE } from '../../catalog/tools/script-names.js';
import type { Effect } from '../../catalog/tools/types.js';
import { baseName, directoryOf, isWithin } from '../../paths.js';
import { lineMatching } from '../../text.js';
import type { CommandRun } from '../commands/types.js';
import { type CheckContext, isAside } from './context.js';
import type { FoundCheck } from './rule-checks.js';

const MOST_OPENED = 40;
const MOST_FOUND = 6;

function judge(text: string): { effect: Effect; line: number } | undefined {
  const framework = ARCHITECTURE_LIBRARIES.find((marker) => text.includes(marker)) ?? ARCHITECTURE_TEST;
  const declared = lineMatching(text, framework);
  if (declared !== undefined) return { effect: 'architecture-check', line: declared };
  const compared = lineMatching(text, API_SNAPSHOTS);
  if (compared !== undefined) return { effect: 'api-check', line: compared };
  if (WALKS_SOURCE.test(text)) {
    const line = lineMatching(text, JUDGES_IMPORTS) ?? lineMatching(text, JUDGES_CONVENTIONS);
    if (line !== undefined) return { effect: 'architecture-check', line };
  }
  const line = READS_FILES.test(text) ? lineMatching(text, ASKS_TO_REGENERATE) : undefined;
  return line === undefined ? undefined : { effect: 'drift-check', line };
}

/** Whether a run of tests takes in the file, as far as its folder and its arguments tell. */
function covers(run: CommandRun, path: string): boolean {
  return !run.focused && (run.layer ?? 'unit') === 'unit' && isWithin(path, run.directory);
}

export function findArchitectureTests(context: CheckContext): FoundCheck[] {
  const { files, facts, commands, scope } = context;
  const isNominated = (path: string) => NAMED_FOR_ARCHITECTURE.test(`${baseName(directoryOf(path))}/${baseName(path)}`);
  const tests = facts.tests.candidates
    .filter((path) => isWithin(path, scope) && isNominated(path) && !isAside(facts, path))
    .slice(0, MOST_OPENED)
    .flatMap((path) => {
      const verdict = judge(files.peek(path) ?? '');
      return verdict && facts.tests.inspect(path) ? [{ path, ...verdict }] : [];
    });

  return tests.slice(0, MOST_FOUND).flatMap(({ path, line, effect }) =>
    commands
      .runs('test')
      .filter((run) => covers(run, path))
      .map(({ chain, command, canFail }) => ({
        title: path,
        location: { path, line },
        chain,
        effects: [effect],
        command,
        blocks: canFail,
        source: path,
      })),
  );
}
