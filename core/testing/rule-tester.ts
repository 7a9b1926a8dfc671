import assert from 'node:assert/strict';
import type { PackDefinition } from '../config/types.js';
import { createRegistry } from '../engine/registry.js';
import type { AnyRule, Rule } from '../engine/rule.js';
import { scan } from '../engine/scan.js';
import type { Observations } from '../model/observations.js';
import type { Outcomes, RawFinding } from '../model/outcomes.js';
import type { Level } from '../model/taxonomy.js';
import { type FileMap, openMemory } from '../snapshot/memory.js';

export interface ExpectedFinding {
  messageId: string;
  path?: string;
  line?: number;
  /** Text that the message, the cost or the repair must hold. */
  includes?: string;
}

export interface TestCase {
  name: string;
  /** The repository, built in memory. */
  files: FileMap;
  options?: object;
  scope?: string;
  taskFiles?: readonly string[];
  agent?: string;
  observations?: Observations;
}

export interface InvalidCase extends TestCase {
  /** Every finding, in order of line. */
  findings: readonly ExpectedFinding[];
}

export interface LevelCase extends TestCase {
  /** Null for not applicable. */
  level: Level | null;
  /** Paths that the evidence, or one of its chains, must pass through. */
  evidence?: readonly string[];
  /** Text that the next step must hold. */
  next?: string;
  /** Text that the reason must hold, for a result that is partial. False for one that must not be. */
  partial?: string | false;
  /** Named signals that must be published (true) or must not (false). */
  signals?: Readonly<Record<string, boolean>>;
}

export interface RuleCases {
  valid?: readonly TestCase[];
  invalid?: readonly InvalidCase[];
  /** For a submetric. */
  levels?: readonly LevelCase[];
}

export interface RuleTesterOptions {
  /** The `test` function of uvu, node:test or Vitest. */
  test(name: string, body: () => Promise<void>): unknown;
  /** Packs whose tools and readers the rule relies on. */
  plugins?: readonly PackDefinition[];
}

/** Tests a rule on small repositories, through the real engine. The examples in its documentation are run too. */
export class RuleTester {
  readonly #options: RuleTesterOptions;

  constructor(options: RuleTesterOptions) {
    this.#options = options;
  }

  run(name: string, rule: AnyRule, { valid = [], invalid = [], levels = [] }: RuleCases): void {
    assert.ok(valid.length + invalid.length + levels.length > 0, `${name} has no test cases.`);
    const add = (testCase: TestCase, check: (outcomes: Outcomes) => void) => {
      this.#options.test(`${name}: ${testCase.name}`, async () => check(await this.#scan(rule, testCase)));
    };

    for (const testCase of valid) add(testCase, checkValid);
    for (const testCase of invalid) add(testCase, (outcomes) => checkInvalid(outcomes, testCase));
    for (const testCase of levels) add(testCase, (outcomes) => checkLevel(outcomes, testCase));

    const { examples } = rule.meta.docs;
    if (!examples) return;
    add({ name: 'the passing example passes', files: examples.passing }, checkValid);
    add({ name: 'the failing example fails', files: examples.failing }, ({ findings }) => {
      assert.ok(findings.length > 0, 'The failing example has no finding.');
    });
  }

  #scan(rule: Rule, { files, options = {}, scope, taskFiles, agent, observations }: TestCase): Promise<Outcomes> {
    const knowledge = (this.#options.plugins ?? []).map((plugin) => ({ ...plugin, rules: {} }));
    return scan({
      snapshot: openMemory(files),
      registry: createRegistry([...knowledge, { name: 'tested', rules: { rule } }]),
      rules: { 'tested/rule': options },
      scope,
      taskFiles,
      profile: agent === undefined ? undefined : { agent },
      observations,
    });
  }
}

function describe(findings: readonly RawFinding[]): string {
  const lines = findings.map(
    ({ location, messageId, message }) => `${location.path}:${location.line} ${messageId}: ${message}`,
  );
  return lines.join('\n') || 'no findings';
}

function checkValid({ findings }: Outcomes): void {
  assert.ok(findings.length === 0, `Expected no findings, got:\n${describe(findings)}`);
}

function checkInvalid({ findings }: Outcomes, { findings: expected }: InvalidCase): void {
  assert.ok(expected.length > 0, 'An invalid case must expect a finding.');
  const holds =
    findings.length === expected.length && findings.every((found, index) => matches(found, expected[index]));
  assert.ok(holds, `Expected ${JSON.stringify(expected)}, got:\n${describe(findings)}`);
}

function matches({ messageId, location, message, cost, repair }: RawFinding, expected?: ExpectedFinding): boolean {
  return (
    messageId === expected?.messageId &&
    location.path === (expected.path ?? location.path) &&
    location.line === (expected.line ?? location.line) &&
    `${message} ${cost} ${repair}`.includes(expected.includes ?? '')
  );
}

function checkLevel({ submetrics: [submetric], signals }: Outcomes, expected: LevelCase): void {
  assert.ok(submetric, 'Only a submetric has a level.');
  const got = JSON.stringify({ evidence: submetric.evidence, next: submetric.next }, null, 2);
  assert.ok(submetric.level === expected.level, `Expected level ${expected.level}, got ${submetric.level}: ${got}`);

  const paths = submetric.evidence.flatMap(({ path, chain }) => [path, ...chain.map((link) => link.path)]);
  for (const path of expected.evidence ?? []) assert.ok(paths.includes(path), `No evidence in ${path}: ${got}`);

  const reason = submetric.status === 'partial' && submetric.reason;
  if (expected.partial === false) assert.ok(!reason, `It should not be partial: ${reason}`);
  else if (expected.partial) assert.ok(String(reason).includes(expected.partial), `Not partial for that: ${reason}`);

  const next = `${submetric.next?.message} ${submetric.next?.repair}`;
  assert.ok(next.includes(expected.next ?? ''), `The next step lacks "${expected.next}": ${got}`);
  for (const [name, published] of Object.entries(expected.signals ?? {})) {
    assert.ok(signals.has(name) === published, `The signal "${name}" should ${published ? '' : 'not '}be published.`);
  }
}
