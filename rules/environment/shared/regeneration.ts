import {
  ACCEPTS_RECEIVED,
  type Area,
  type Block,
  type Command,
  excerpt,
  LINTER_BASELINE,
  NAMES_RENEWAL,
  NAMES_TEST_DATA,
  RECORDING_TASK,
  RENEWING_SWITCH,
  RENEWING_VARIABLE,
  SAYS_RENEWAL,
  serves,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from './area.js';

const NAMED_FOR_SNAPSHOT = /^(?!test|check|verify|diff|clean|rm)[\w:-]{0,60}(?:snapshot|golden)s?$/;
const SNAPSHOT_PATH = /(?:snapshots|golden)_{0,2}\/[\w./-]{1,200}\.\w/;
const RENEWING_SCRIPT = /\/(?:update|(?:re)?generate|regen)[_-](?:snapshot|golden|fixture|expected)s?\.\w+$/;

function renews({ task, text, runs, resolves }: Command): boolean {
  if (!resolves || LINTER_BASELINE.test(text)) return false;
  if (runs.some(({ effects }) => effects.includes('snapshot-update'))) return true;
  const name = task?.name ?? '';
  if ((NAMES_TEST_DATA.test(name) && NAMES_RENEWAL.test(name)) || SAYS_RENEWAL.test(task?.description ?? ''))
    return true;
  if (runs.some(({ effects }) => effects.includes('test'))) return RENEWING_VARIABLE.test(text);
  // A task that is named for a snapshot, and handles its file without testing, is there to write it.
  return NAMED_FOR_SNAPSHOT.test(name) && runs.some(({ argv }) => argv.some((word) => SNAPSHOT_PATH.test(word)));
}

/** The code in a block that speaks of renewing snapshots, or in the code block that follows it. */
function renewalCode({ kind, text, spans }: Block, previous: Block | undefined): string[] {
  const prose = kind === 'code' ? `${previous?.text}\n${text}` : text;
  if (!NAMES_TEST_DATA.test(prose) || !NAMES_RENEWAL.test(prose)) return [];
  if (kind !== 'code') return spans.map(({ target }) => target);
  return text.split('\n').filter((line) => line.includes('test') || ACCEPTS_RECEIVED.test(line));
}

const isRenewingSwitch = (code: string): boolean =>
  (RENEWING_SWITCH.test(code) || RECORDING_TASK.test(code)) && (NAMES_RENEWAL.test(code) || /(?:^|\s)-u\b/.test(code));

/** Where guidance gives the switch which rewrites snapshots. */
function describedRenewal(area: Area): Sighting | undefined {
  const { guidance, commands } = area.facts;
  const isDead = (code: string) =>
    commands.all.some(
      ({ text, looseEnds }) => code.startsWith(text) && looseEnds.some(({ kind }) => kind !== 'opaque'),
    );
  const documents = guidance.documents.filter(({ directory }) => serves(area, directory));
  return firstOf(documents, ({ path, blocks }) =>
    firstOf(blocks.entries(), ([index, block]) => {
      const given = renewalCode(block, blocks[index - 1]).find(
        (code) => (isRenewingSwitch(code) || ACCEPTS_RECEIVED.test(code)) && !isDead(code),
      );
      if (given === undefined) return undefined;
      return { location: { path, line: block.line }, summary: `Guidance renews them with \`${excerpt(given)}\`.` };
    }),
  );
}

/** A program among the tests that is named for the job, such as `tests/update_snapshots.py`. */
function renewingScript({ whole, files }: Area): Sighting | undefined {
  const path = whole.tests.candidates.find(
    (candidate) => RENEWING_SCRIPT.test(candidate) && files.isExecutable(candidate),
  );
  return path ? { location: { path, line: 1 }, summary: `${path} renews them.` } : undefined;
}

/** A way to update or regenerate the committed test data. */
export const regenerationOf = defineAreaAnalysis('regeneration', (area): Sighting | undefined => {
  const command = area.facts.commands.all.find(
    (candidate) =>
      (candidate.origin === 'task' || candidate.origin === 'guidance') &&
      !candidate.side &&
      serves(area, candidate.directory) &&
      renews(candidate),
  );
  if (!command) return describedRenewal(area) ?? renewingScript(area);
  const run = command.runs.find(({ effects }) => effects.includes('snapshot-update')) ?? command.runs[0];
  return { location: command.location, chain: run?.chain, summary: `\`${excerpt(command.text)}\` renews them.` };
});
