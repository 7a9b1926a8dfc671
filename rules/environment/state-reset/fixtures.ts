import { isTestFolder } from '../../../core/catalog/tests/places.js';
import type { Command } from '../../../core/facts/commands/types.js';
import { type Area, firstOf, serves } from '../../../core/facts/environment/area.js';
import type { Sighting } from '../../../core/facts/environment/types.js';
import { baseName, directoryOf, isWithin } from '../../../core/paths.js';
import type { Block } from '../../../core/syntax/markup/types.js';
import { excerpt, lineMatching } from '../../../core/text.js';

const SNAPSHOT_FILE = /\.(?:snap|golden|ambr|approved\.\w+|verified\.\w+)$/;
const DATA_FILE =
  /\.(?:json|jsonl|ya?ml|csv|tsv|txt|xml|sql|html|toml|gz|zip|png|pdf|bin|dat|out|test|expected|result)$/;
const CERTIFICATE = /\.(?:pem|crt|der|p12)$/;
const SETTINGS_FILE = /^\.|config|settings|lock$|^package|^requirements|^CMakeLists|compose|^pyproject|^Cargo|^pom\./i;
const LOGGER_SETTINGS = /^(?:logback|log4j|simplelogger)/i;
const NO_DATA_FOLDER = /^(?:docs?|config|\.\w+)\/|\/(?:\.vscode|\.idea|META-INF|mockito-extensions)\//;
const REGRESSION_FOLDER = /(?:^|\/)regress\//;
const SAMPLES_OF_TESTS = /(?:^|\/)(?:tests?|spec)\/(?:samples|examples)\//;
const SEED_FILE = /(?:^|\/)(?:seeds?|seeders|sample[_-]data)(?:\.\w+$|\/)/i;
const SEED_CLASS = /(?:(?:Context|Db|Database|Data)Seed|Seeder|SeedData)\.(?:cs|java|kt|php)$/;
const MIGRATION = /migrat|schema|quer(?:y|ies)/i;
const MOST_OPENED = 20;
const INLINE_LIBRARIES = new Set(['inline-snapshot', 'insta', 'expect-test', 'jest', 'vitest']);
const INLINE_SNAPSHOT = /== snapshot\(|toMatchInlineSnapshot\(|\bexpect!\[|_snapshot!\(/;
const MOST_TESTS = 100;

const SUBJECT = /snap|screenshot|golden|fixture|cassette|vcr|baseline|expected|testdata/i;
const RENEWAL = /update|regen|record|accept|bless|approve|refresh|rewrite|overwrite|generate|\bgen\b|snapshot=/i;
/** A linter's baseline lists the findings that it puts up with, and is no test data. */
const LINTER_BASELINE = /(?:lint|detekt|stan\b|psalm|mypy|pyright|secrets).{0,30}baseline|--(?:generate|set)-baseline/i;
const NAMED_FOR_SNAPSHOT = /^(?!test|check|verify|diff|clean|rm)[\w:-]{0,60}(?:snapshot|golden)s?$/;
const SNAPSHOT_PATH = /(?:snapshots|golden)_{0,2}\/[\w./-]{1,200}\.\w/;
const SAYS_RENEWAL = /^\W{0,4}(?:update|regenerate|re-?record)s? (?:\w+ ){0,2}(?:snapshots|golden|fixtures|cassettes)/i;
const RENEWING_FLAG = String.raw`--?(?:u|update[\w-]*|bless|regen\w*|record[\w=-]*|snapshot-update|inline-snap\S+)`;
const SWITCH = new RegExp(String.raw`(?:^|\s)(?:${RENEWING_FLAG}|[A-Z_]{3,60}=\w+)(?:\s|$)`);
/** Gradle tasks, which guides often name without the launcher. */
const RECORDING_TASK = /^(?:record(?:Roborazzi|Paparazzi)\w{0,40}|update\w{0,40}ScreenshotTest)$/;
/** Approval tests write a received file, which is accepted by moving it over the committed one. */
const ACCEPTS_RECEIVED = /\.received\b.{0,120}\.(?:verified|approved)\b/;
const RENEWING_SCRIPT = /\/(?:update|(?:re)?generate|regen)[_-](?:snapshot|golden|fixture|expected)s?\.\w+$/;
const RENEWING_VARIABLE = /\b[A-Z_]{0,40}(?:UPDATE|REGEN|BLESS|OVERWRITE)[A-Z_]{0,40}=(?:1|true|always|yes)\b/;

/** In a compiled product, a folder such as `TestData` is a namespace. */
const isProductCode = (path: string): boolean =>
  path.startsWith('src/') && path.endsWith('.cs') && !isTestFolder(directoryOf(path));

function kindOf({ files }: Area, path: string): string | undefined {
  const role = SAMPLES_OF_TESTS.test(path) && files.roleOf(path) === 'example' ? 'tests' : files.roleOf(path);
  if (role === 'vendored' || role === 'example' || role === 'template' || role === 'docs') return undefined;
  if (NO_DATA_FOLDER.test(path) || LOGGER_SETTINGS.test(baseName(path))) return undefined;
  if (SNAPSHOT_FILE.test(path)) return 'A snapshot';
  if (SETTINGS_FILE.test(baseName(path)) && role !== 'fixture') return undefined;
  if (role === 'fixture') return isProductCode(path) ? undefined : 'A fixture';
  if (SEED_FILE.test(path) || SEED_CLASS.test(path)) return 'Seed data';
  const isData = DATA_FILE.test(path) || CERTIFICATE.test(path);
  return isData && (role === 'tests' || REGRESSION_FOLDER.test(path)) ? 'Test data' : undefined;
}

export function findFixtures(area: Area): Sighting | undefined {
  const { files, scope } = area;
  for (const path of files.under(scope)) {
    const kind = /^\.|^__init__/.test(baseName(path)) ? undefined : kindOf(area, path);
    if (kind === undefined || files.peek(path)?.trim() === '') continue;
    return { location: { path, line: 1 }, summary: `${kind} is committed: ${path}.` };
  }
  const dumps = files.own.filter((path) => path.endsWith('.sql') && !MIGRATION.test(path) && isWithin(path, scope));
  const dump = dumps.slice(0, MOST_OPENED).find((path) => /^INSERT INTO /im.test(files.peek(path) ?? ''));
  return dump ? { location: { path: dump, line: 1 }, summary: `${dump} holds sample data.` } : findInlineSnapshot(area);
}

function findInlineSnapshot({ files, facts, projects, scope }: Area): Sighting | undefined {
  if (!projects.main.some(({ dependencies }) => dependencies.some((name) => INLINE_LIBRARIES.has(name))))
    return undefined;
  const tests = facts.tests.candidates.filter((path) => isWithin(path, scope)).slice(0, MOST_TESTS);
  return firstOf(tests, (path) => {
    const line = lineMatching(files.peek(path) ?? '', INLINE_SNAPSHOT);
    return line === undefined ? undefined : { location: { path, line }, summary: `${path} holds inline snapshots.` };
  });
}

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
function renewingScript({ facts, files }: Area): Sighting | undefined {
  const path = facts.tests.candidates.find(
    (candidate) => RENEWING_SCRIPT.test(candidate) && files.isExecutable(candidate),
  );
  return path ? { location: { path, line: 1 }, summary: `${path} renews them.` } : undefined;
}

export function findRegeneration(area: Area): Sighting | undefined {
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
}
