import { compareText, isRecord, unique } from '../../core/collections.js';
import { refuseNewer } from '../../core/config/format-version.js';
import { UsageError } from '../../core/errors.js';
import { maskFields } from '../../core/secrets/mask.js';
import { jsonIn } from '../../core/text.js';
import { VERSION } from '../../core/version.js';

/** Fields that a later version adds to a line are kept, and written back. */
interface Line {
  /** The package that was scanned. Absent for the whole repository. */
  scope?: string;
}

export interface AcceptedFinding extends Line {
  path: string;
  ruleId: string;
  fingerprint: string;
  /** For the people who review the file. */
  message: string;
}

export interface HeldLevel extends Line {
  /** A submetric's id, or `ladder`. */
  id: string;
  level: number;
}

export interface Baseline {
  /** The version that last accepted what it found. The first release stored none. */
  toolVersion?: string;
  levels: readonly HeldLevel[];
  findings: readonly AcceptedFinding[];
}

export const DEFAULT_BASELINE = '.fluency-baseline.jsonl';
export const EMPTY_BASELINE: Baseline = { levels: [], findings: [] };

const FORMAT = 'fluency-lint-baseline';
const FORMAT_VERSION = 1;
const CONFLICT_MARKER = /^([<=>|])\1{6}/;

/** One sorted record a line, with blank lines between, so that git merges changes to neighbours cleanly. */
export function serializeBaseline({ toolVersion, levels, findings }: Baseline): string {
  const linesOf = (records: readonly Line[]) =>
    unique(records.map((record) => JSON.stringify(record))).sort(compareText);
  // An earlier version stored secrets as it found them.
  const masked = findings.map((finding) => maskFields(finding, ['message']));
  const header = JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, toolVersion });
  return `${[header, ...linesOf(levels), ...linesOf(masked)].join('\n\n')}\n`;
}

/** Order and repeats do not matter, so keeping both sides of a conflict always gives a valid file. */
export function parseBaseline(text: string, label: string): Baseline {
  const records = text.split('\n').flatMap((content, index) => {
    const place = `${label}:${index + 1}`;
    return content.trim() === '' ? [] : { place, record: parseLine(content, place) };
  });
  const headers = records.filter(({ record }) => record.format === FORMAT);
  if (headers.length === 0) throw new UsageError(`${label} is not a fluency-lint baseline: it has no header line.`);
  for (const { place, record } of headers) {
    refuseNewer(record, FORMAT_VERSION, label);
    if (record.formatVersion !== FORMAT_VERSION) {
      throw new UsageError(`${place}: the formatVersion of the baseline must be the number ${FORMAT_VERSION}.`);
    }
  }

  const levels: HeldLevel[] = [];
  const findings: AcceptedFinding[] = [];
  for (const { place, record } of records.filter((line) => !headers.includes(line))) {
    if (record.scope !== undefined && typeof record.scope !== 'string') {
      throw new UsageError(`${place}: the scope of a line must be the path of a folder.`);
    }
    if (isAcceptedFinding(record)) findings.push(record);
    else if (isHeldLevel(record)) levels.push(record);
    else throw new UsageError(`${place}: this line is neither a finding nor a level.`);
  }
  // A merge can leave several headers.
  const versions = headers.map(({ record }) => record.toolVersion).filter((version) => typeof version === 'string');
  const toolVersion = versions.includes(VERSION) ? VERSION : versions[0];
  return { ...(toolVersion && { toolVersion }), levels, findings };
}

function parseLine(content: string, place: string): Record<string, unknown> {
  if (CONFLICT_MARKER.test(content)) {
    throw new UsageError(
      `${place}: a merge conflict is left in the baseline. Keep both sides, then run --prune-baseline.`,
    );
  }
  const record = jsonIn(content);
  if (isRecord(record)) return record;
  throw new UsageError(`${place}: this line of the baseline is not a JSON object.`);
}

function isAcceptedFinding(record: Partial<AcceptedFinding>): record is AcceptedFinding {
  return [record.path, record.ruleId, record.fingerprint, record.message].every((field) => typeof field === 'string');
}

function isHeldLevel(record: Partial<HeldLevel>): record is HeldLevel {
  return typeof record.id === 'string' && [1, 2, 3, 4, 5].includes(record.level ?? 0);
}
