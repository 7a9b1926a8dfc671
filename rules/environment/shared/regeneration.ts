import {
  ACCEPTS_RECEIVED,
  type Area,
  type Block,
  type Command,
  excerpt,
  LINTER_BASELINE,
  RECORDING_TASK,
  serves,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from './area.js';

const SUBJECT = /snap|screenshot|golden|fixture|cassette|vcr|baseline|expected|testdata/i;
const RENEWAL = /update|regen|record|accept|bless|approve|refresh|rewrite|overwrite|generate|\bgen\b|snapshot=/i;
const NAMED_FOR_SNAPSHOT = /^(?!test|check|verify|diff|clean|rm)[\w:-]{0,60}(?:snapshot|golden)s?$/;
const SNAPSHOT_PATH = /(?:snapshots|golden)_{0,2}\/[\w./-]{1,200}\.\w/;
const SAYS_RENEWAL = /^\W{0,4}(?:update|regenerate|re-?record)s? (?:\w+ ){0,2}(?:snapshots|golden|fixtures|cassettes)/i;
const RENEWING_FLAG = String.raw`--?(?:u|update[\w-]*|bless|regen\w*|record[\w=-]*|snapshot-update|inline-snap\S+)`;
const SWITCH = new RegExp(String.raw`(?:^|\s)(?:${RENEWING_FLAG}|[A-Z_]{3,60}=\w+)(?:\s|$)`);
const RENEWING_SCRIPT = /\/(?:update|(?:re)?generate|regen)[_-](?:snapshot|golden|fixture|expected)s?\.\w+$/;
const RENEWING_VARIABLE = /\b[A-Z_]{0,40}(?:UPDATE|REGEN|BLESS|OVERWRITE)[A-Z_]{0,40}=(?:1|true|always|yes)\b/;

function renews({ task, text, runs, resolves }: Command): boolean {
  if (!resolves || LINTER_BASELINE.test(text)) return false;
  if (runs.some(({ effects }) => effects.includes('snapshot-update'))) return true;
  const name = task?.name ?? '';
  if ((SUBJECT.test(name) && RENEWAL.test(name)) || SAYS_RENEWAL.test(task?.description ?? '')) return true;
  if (runs.some(({ effects }) => effects.includes('test'))) return RENEWING_VARIABLE.test(text);
  // A task that is named for a snapshot, and handles its file without testing, is there to write it.
  return NAMED_FOR_SNAPSHOT.test(name) && runs.some(({ argv }) => argv.some((word) => SNAPSHOT_PATH.test(word)));
}

/** The code in a block that speaks of renewing snapshots, or in the code block that follows it. */
function renewalCode({ kind, text, spans }: Block, previous: Block | undefined): string[] {
  const prose = kind === 'code' ? `${previous?.text}\n${text}` : text;
  if (!SUBJECT.test(prose) || !RENEWAL.test(prose)) return [];
  if (kind !== 'code') return spans.map(({ target }) => target);
  return text.split('\n').filter((line) => line.includes('test') || ACCEPTS_RECEIVED.test(line));
}

const isRenewingSwitch = (code: string): boolean =>
  (SWITCH.test(code) || RECORDING_TASK.test(code)) && (RENEWAL.test(code) || /(?:^|\s)-u\b/.test(code));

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
