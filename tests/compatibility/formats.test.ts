import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parse } from 'yaml';
import { once, unique } from '../../core/collections.js';
import { findingsOf, levelOf, run, runJson } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { DEAD_REFERENCE } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';
import { NOW, VERSIONS } from './stored.js';

/** The change after which the stored report was made. It brings findings that the baseline does not hold. */
const LATER = { 'CLAUDE.md': '# Notes\n\nSee [the timetable](src/Timetable.js).\n' };

/** Each field as `path: type`, with the items of a list taken together. */
function fieldsOf(value, path = '') {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  return [path, ...Object.entries(value).flatMap(([key, part]) => fieldsOf(part, `${path}.${key}`))];
}

const ofPack = (findings) => findings.filter(({ ruleId }) => ruleId.startsWith('ferry/'));

for (const { version, fileOf, text, json, checkOut } of VERSIONS) {
  const root = once(checkOut);
  const unaccepted = once(() => runJson([root(), '--no-baseline']));
  const recorded = once(() => runJson([checkOut(LATER), '--evidence', fileOf('evidence.json'), ...NOW]));

  test(`${version}: every key of the configuration is taken in`, () => {
    const { $schema, extends: _, plugins, rules, notApplicable, weights, ...kept } = parse(text('config.yaml'));
    const config = JSON.parse(run([root(), '--print-config']).stdout);
    for (const [key, value] of Object.entries(kept)) assert.equal(config[key], value, key);
    for (const [id, weight] of Object.entries(weights)) assert.is(config.weights[id], weight);
    assert.equal(Object.keys(config.notApplicable), Object.keys(notApplicable));
    assert.equal(
      ['context-map/no-boundaries', 'change-safety/lifecycle-guardrails'].map((id) => [config.rules[id]].flat()[0]),
      ['off', 'info'],
    );
    assert.is(config.rules['fast-feedback/validation-layers'][1].minLevel, 4);
  });

  test(`${version}: the configuration ignores, waives, gates and runs`, () => {
    const { submetrics, agents, diagnostics } = unaccepted();
    assert.equal(diagnostics, []);
    assert.equal(
      findingsOf(unaccepted(), DEAD_REFERENCE).map(({ location }) => location.path),
      ['AGENTS.md'],
    );
    assert.equal(
      submetrics.filter(({ status }) => status === 'waived').map(({ id }) => id),
      ['2.3', '5.3'],
    );
    assert.equal(
      agents.map(({ id }) => id),
      ['claude-code', 'deckhand'],
    );

    const { stderr } = run([root(), '--run']);
    for (const effect of ['at most 60 s', 'node --version: passed', 'minimum of 99', 'minimum of L5']) {
      assert.match(stderr, effect);
    }
    const { ax, subScores } = runJson(['ax', 'change the timetable', '--path', root()]);
    assert.is(ax, subScores.guardrails);
  });

  test(`${version}: the pack brings its rules, its tools and its preset`, () => {
    const findings = ofPack(unaccepted().findings);
    assert.equal(Object.fromEntries(findings.map(({ ruleId, severity }) => [ruleId, severity])), {
      'ferry/audited': 'info',
      'ferry/rollback': 'warn',
      'ferry/security-policy': 'error',
    });
    const [{ cost, repair, family }] = findingsOf(unaccepted(), 'ferry/security-policy');
    assert.equal(
      [cost, repair, family],
      ['A leak would be reported in public.', 'Write SECURITY.md.', 'security-enforcement'],
    );
  });

  test(`${version}: the baseline accepts its findings, and holds its levels`, () => {
    const { findings, suppressed } = runJson([root()]);
    const accepted = text('baseline.jsonl')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const isAccepted = ({ ruleId }) => accepted.some((line) => line.ruleId === ruleId);
    assert.equal(findings.filter(isAccepted), []);
    assert.is(ofPack(suppressed).length, 3);
    assert.ok(suppressed.some(({ ruleId, by }) => ruleId === DEAD_REFERENCE && by === 'baseline'));

    const withoutCi = runJson([checkOut({ '.github/workflows/ci.yml': null })]);
    const drop = withoutCi.baseline.drops.find(({ id }) => id === '4.2');
    assert.equal(drop, { id: '4.2', from: 4, to: levelOf(withoutCi, '4.2') });
  });

  test(`${version}: every record of the evidence file counts`, () => {
    const { records, notes } = json('evidence.json');
    assert.equal(
      recorded()
        .records.map(({ kind }) => kind)
        .sort(),
      records.map(({ kind }) => kind).sort(),
    );
    assert.equal(
      recorded().diagnostics.map(({ message }) => message),
      notes,
    );
    assert.ok(levelOf(recorded(), '5.2') > levelOf(unaccepted(), '5.2'));
  });

  test(`${version}: the events, frontiers, issues and snapshots of .fluency give the same metrics`, () => {
    const { diagnostics, trend, ...metrics } = runJson(['mx', root(), ...NOW]);
    assert.equal(diagnostics, []);
    assert.is(trend.length, 1);
    const { frictionTicketsRatio: friction, goldenPathHitRate: path } = metrics;
    const { crossSessionContinuityRate: threads, crossModelConvergenceRate: reviews } = metrics;
    assert.equal([friction.window, friction.tickets, friction.sampleSize], ['2w', 1, 2]);
    assert.equal([path.cycles, path.sampleSize, path.silenced], [1, 3, 2]);
    assert.equal([threads.sampleSize, threads.rederived, reviews.approvedCrossFamily], [1, 1, 1]);
    assert.equal(trend[0].frictionTicketsRatio, { rate: 0.5, sampleSize: 2 });
  });

  test(`${version}: a new frontier ends the stored cycle`, () => {
    const { previous, items, diagnostics } = runJson(['frontier', checkOut(), ...NOW]);
    assert.equal([diagnostics, items[0].id, previous.time], [[], 'issue:7', '2026-03-12T09:00:00.000Z']);
    assert.equal(
      previous.items.map(({ fate }) => fate),
      ['open', 'open', 'open'],
    );
  });

  test(`${version}: every field of the report is still written, with its type`, () => {
    const written = new Set(fieldsOf(recorded()));
    assert.equal(
      unique(fieldsOf(json('report.json'))).filter((field) => !written.has(field)),
      [],
    );
  });

  test(`${version}: the report is still valid, and is drawn as history`, () => {
    assertValid('report', json('report.json'));
    const page = join(createFolder(), 'page.html');
    const { stderr } = run([root(), '--history', fileOf('report.json'), '--format', `html:${page}`]);
    assert.not.match(stderr, '--history');
    assert.match(readFileSync(page, 'utf8'), json('report.json').score.toFixed(1));
  });
}

test.run();
