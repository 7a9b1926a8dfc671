import { createReadStream } from 'node:fs';
import { SaxesParser } from 'saxes';
import { secondsIn } from '../../time.js';

/** The test cases that share a file or a class. */
export interface CaseGroup {
  /** What the runner calls their file, class or package. */
  name: string;
  tests: number;
  failures: number;
  skipped: number;
  seconds: number;
}

export interface JunitReport {
  groups: CaseGroup[];
  /** When the run began, as written. */
  timestamp?: string;
  /** How long the whole run took. With parallel workers, that is less than the sum of its cases. */
  seconds?: number;
  /** It tells of a failure that none of its cases has, as when a whole suite could not be set up. */
  hidesFailure: boolean;
}

type Attributes = Record<string, string>;

/** XML forbids these, but runners copy colour codes from test output all the same. */
const HARMLESS_FAULT = /disallowed character|malformed character entity|undefined entity/;

/** GoogleTest and CTest tell what became of a case in its `status` or `result`. */
const NOT_RUN = ['notrun', 'disabled', 'skipped', 'suppressed'];
const FAILED = ['fail', 'failed'];

function secondsOf(time: string | undefined): number | undefined {
  // Surefire groups thousands, and some locales write a decimal comma.
  const number = time?.includes('.') ? time.replaceAll(',', '') : time?.replace(',', '.');
  return number?.trim() ? secondsIn(Number(number)) : undefined;
}

/**
 * Gradle writes one suite to a file, with each attempt as a case of its own. Elsewhere two cases of one name may be
 * two tests, and so may those that are named only by their parameters, as `[1] true`.
 */
function retryIdOf({ classname, name }: Attributes, suite: Attributes = {}): string | undefined {
  const isOwnName = name !== undefined && !name.startsWith('[');
  return suite.hostname !== undefined && classname && isOwnName ? `${classname} ${name}` : undefined;
}

/** Counts the cases themselves, since totals can be missing or wrong. Throws when the file is no test report. */
export async function parseJunit(file: string): Promise<JunitReport> {
  const groups = new Map<string, CaseGroup>();
  const suites: Attributes[] = [];
  const outerTimes: (number | undefined)[] = [];
  let root: Attributes | undefined;
  let timestamp: string | undefined;
  let tellsOfFailure = false;
  let hasRetries = false;
  let open: { group: CaseGroup; id?: string; failed: boolean; skipped: boolean } | undefined;
  const failing = new Set<string | undefined>();

  function openCase(attributes: Attributes): void {
    const suite = suites.at(-1);
    const { classname = '' } = attributes;
    // An older go-junit-report gives only the last part of the package as the class.
    const isShortened = suite?.name?.endsWith(`/${classname}`);
    const name = attributes.file || suite?.file || (isShortened ? '' : classname) || suite?.name || '';
    const group = groups.get(name) ?? { name, tests: 0, failures: 0, skipped: 0, seconds: 0 };
    groups.set(name, group);
    group.seconds += secondsOf(attributes.time) ?? 0;
    const says = (words: string[]) => [attributes.status, attributes.result].some((word = '') => words.includes(word));
    const id = suite === root ? retryIdOf(attributes, suite) : undefined;
    open = { group, id, failed: says(FAILED), skipped: says(NOT_RUN) };
  }

  function closeCase({ group, id, failed, skipped }: NonNullable<typeof open>): void {
    if (failing.has(id)) {
      if (failed || skipped) return;
      failing.delete(id);
      group.failures--;
      hasRetries = true;
      return;
    }
    group.tests++;
    if (failed) group.failures++;
    else if (skipped) group.skipped++;
    if (failed && id) failing.add(id);
  }

  function openSuite(attributes: Attributes): void {
    if (suites.length === 0) outerTimes.push(secondsOf(attributes.time));
    suites.push(attributes);
  }

  const parser = new SaxesParser();
  parser.on('error', (error) => {
    if (!HARMLESS_FAULT.test(error.message)) throw new Error(`it is not valid XML (${error.message.slice(0, 100)})`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (!root && name !== 'testsuites' && name !== 'testsuite') throw new Error('it is not a JUnit report');
    root ??= attributes;
    timestamp ??= attributes.timestamp;
    const isFailure = name === 'failure' || name === 'error';
    tellsOfFailure ||= isFailure || Number(attributes.failures) > 0 || Number(attributes.errors) > 0;
    hasRetries ||= name.startsWith('flaky');
    if (name === 'testsuite') openSuite(attributes);
    else if (name === 'testcase') openCase(attributes);
    else if (open && isFailure) open.failed = true;
    else if (open && name === 'skipped') open.skipped = true;
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'testsuite') suites.pop();
    if (name !== 'testcase' || !open) return;
    closeCase(open);
    open = undefined;
  });

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    // Windows PowerShell redirects output as UTF-16.
    decoder ??= new TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
  const seconds = secondsOf(root?.time) ?? (outerTimes.length === 1 ? outerTimes[0] : undefined);
  const all = [...groups.values()];
  const hidesFailure = tellsOfFailure && !hasRetries && all.every(({ failures }) => failures === 0);
  return { groups: all, timestamp, seconds, hidesFailure };
}
