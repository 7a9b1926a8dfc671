// Whatever a record or a stored file holds, it is refused by name or gives a report that follows its schema.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parse as parseYaml } from 'yaml';
import { takeFrontier } from '../../cli/mx/frontier.js';
import { reportMetrics } from '../../cli/mx/metrics.js';
import { assess } from '../../cli/project/assess.js';
import { openProject, settingsFor } from '../../cli/project/open.js';
import { openFacts } from '../../core/engine/scan.js';
import { UsageError } from '../../core/errors.js';
import { readEvidence, serializeEvidence } from '../../core/observed/evidence-file.js';
import { readJunit } from '../../core/observed/junit/reader.js';
import { readTranscripts } from '../../core/observed/transcripts/reader.js';
import { createWorkplace } from '../../core/observed/transcripts/workplace.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { reviseBaseline } from '../../features/baseline/apply.js';
import { parseBaseline, serializeBaseline } from '../../features/baseline/format.js';
import { NOW, VERSIONS } from '../compatibility/stored.js';
import { createFolder, writeFiles } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';
import { runsOf } from './generators.js';
import { damaged, mutated, toJson, toJsonLines } from './mutations.js';
import { ISSUE, JUNIT, toXml, transcriptsOf } from './record-samples.js';

const stored = VERSIONS.at(-1);
const now = new Date(NOW[1]);
const STORE = Object.fromEntries(stored.store().map(([path, bytes]) => [path.replaceAll('\\', '/'), String(bytes)]));
const FILES = {
  ...stored.json('repository.json'),
  '.fluencyrc.yaml': stored.text('config.yaml'),
  'pack.yaml': stored.text('pack.yaml'),
  'accepted.jsonl': stored.text('baseline.jsonl'),
};
const root = createFolder({ ...FILES, ...STORE });
const opened = await openProject(root, { root, now });
const project = { ...opened, snapshot: await openSnapshot({ files: FILES }) };
const { facts } = openFacts({ ...project, registry: project.settings.registry }).view();
const workplace = createWorkplace(root, undefined, () => facts);
const REPOSITORY = stored.json('evidence.json').repository;

const holds = (runs, inputs, check) => fc.assert(fc.asyncProperty(inputs, check), runsOf(runs));
const linesOf = (text) => text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));

const scratch = createFolder();
function written(name, text) {
  writeFiles(scratch, { [name]: text });
  return join(scratch, name);
}

/** Undefined for a refusal, which must name the file. */
async function unlessRefused(name, read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    assert.match(error.message, name);
    assert.not.match(error.message, /\b(?:NaN|undefined)\b|\[object /);
    return undefined;
  }
}

function assertSound(schema, document) {
  const text = JSON.stringify(document, (key, value) => {
    assert.ok(typeof value !== 'number' || Number.isFinite(value), `${key} is ${value}`);
    return value;
  });
  assert.is(/.{0,60}(?:\b(?:NaN|Infinity|undefined)\b|\[object |native code|Of -\d).{0,40}/.exec(text)?.[0], undefined);
  assertValid(schema, JSON.parse(text));
  assert.is({}.polluted, undefined);
}

const isRealDay = (time) => new Date(Date.parse(time.slice(0, 10)) || 0).toISOString().startsWith(time.slice(0, 10));

/** What was read can be saved and read again, and holds nothing that cannot have happened. */
async function assertUsable(observations) {
  if (!observations) return;
  for (const { time, start = time, tests = 0, failures = 0, skipped = 0, kind } of observations.records) {
    assert.ok(isRealDay(time) && isRealDay(start) && Date.parse(start) <= Date.parse(time), `${start} to ${time}`);
    assert.ok(kind !== 'test-report' || failures + skipped <= tests, 'more results than tests');
  }
  const saved = written('saved.json', serializeEvidence(observations, REPOSITORY));
  assert.is(readEvidence(saved, [REPOSITORY]).records.length, observations.records.length);
  assertSound('report', await assess({ ...project, observations }));
}

const readLog = (text) => unlessRefused('log.jsonl', () => readTranscripts([written('log.jsonl', text)], workplace));

test('a transcript is read to its end', () =>
  holds(9, fc.oneof(...transcriptsOf(root, 0).map((log) => damaged(log, toJsonLines))), async (text) => {
    const observations = await readLog(text);
    assert.not.match(String(observations?.notes), 'not read to its end');
    await assertUsable(observations);
  }));

test('a lost or mistyped field of a transcript never turns a failure into a pass', () => {
  const logs = transcriptsOf(root, 2).map((log) => mutated(log, { changes: ['remove', 'retype'], most: 1 }));
  return holds(200, fc.oneof(...logs), async (log) => {
    const { records = [] } = (await readLog(toJsonLines(log))) ?? {};
    assert.not.ok(records.some(({ result }) => result === 'passed'));
  });
});

const readReport = (text) =>
  unlessRefused('report.xml', () => readJunit({ patterns: [written('report.xml', text)], root, facts, now }));

test('a test report', () => holds(5, damaged(JUNIT, toXml), async (text) => assertUsable(await readReport(text))));

test('one fault in a report of a failure never makes it pass', () =>
  holds(100, mutated(JUNIT, { most: 1 }), async (report) => {
    const { records = [] } = (await readReport(toXml(report))) ?? {};
    assert.ok(records.every(({ failures }) => failures > 0));
  }));

test('an evidence file', () =>
  holds(20, damaged(stored.json('evidence.json')), async (text) => {
    const read = () => readEvidence(written('evidence.json', text), [REPOSITORY]);
    await assertUsable(await unlessRefused('evidence.json', read));
  }));

test('a baseline, which keeps every finding that is not fixed', () =>
  holds(10, damaged(linesOf(FILES['accepted.jsonl']), toJsonLines), async (text) => {
    const baseline = await unlessRefused('accepted.jsonl', () => parseBaseline(text, 'accepted.jsonl'));
    if (!baseline) return;
    const report = await assess(project, baseline);
    assertSound('report', report);
    const rewritten = serializeBaseline(reviseBaseline(baseline, report, [], 'prune'));
    for (const { scope = '' } of linesOf(rewritten)) assert.type(scope, 'string');
    const kept = parseBaseline(rewritten, 'accepted.jsonl').findings.map(({ fingerprint }) => fingerprint);
    assert.ok(baseline.findings.every(({ fingerprint }) => kept.includes(fingerprint)));
  }));

/** Runs `mx --save` and `frontier` with one file changed. They may only add files. */
async function assertStoreSurvives([path, text]) {
  const files = { ...STORE, [path]: text };
  writeFiles(root, { [path]: text });
  const metrics = await unlessRefused(path, () => reportMetrics(opened, { save: true }));
  const frontier = await unlessRefused(path, () => takeFrontier(opened, { caller: 'test' }));
  const after = Object.keys(files).map((name) => readFileSync(join(root, name), 'utf8'));
  const added = [metrics?.saved, frontier?.snapshot.path].filter(Boolean).map((name) => [name, null]);
  writeFiles(root, { ...Object.fromEntries(added), [path]: STORE[path] ?? null });

  assert.equal(after, Object.values(files));
  if (metrics) assertSound('mx', metrics);
  if (frontier) assertSound('frontier', frontier);
}

test('events and snapshots', () => {
  const shelves = ['events', 'frontier', 'metrics'].map((shelf) =>
    Object.entries(STORE)
      .filter(([path]) => path.startsWith(`.fluency/${shelf}/`))
      .map(([path, text]) => damaged(JSON.parse(text)).map((changed) => [path, changed])),
  );
  return holds(6, fc.oneof(...shelves.map((files) => fc.oneof(...files))), assertStoreSurvives);
});

test('a Markdown issue', () => {
  const frontMatter = (fields) => Object.entries(fields).map(([key, value]) => `${key}: ${toJson(value)}\n`);
  const issues = damaged(ISSUE, (fields) => `---\n${frontMatter(fields).join('')}---\n\n# Winter\n`);
  return holds(3, issues, (text) => assertStoreSurvives(['.fluency/issues/8.md', text]));
});

test('a configuration, or its pack', () => {
  const files = ['.fluencyrc.yaml', 'pack.yaml'].map((name) =>
    damaged(parseYaml(FILES[name])).map((text) => ({ ...FILES, [name]: text })),
  );
  return holds(15, fc.oneof(...files), async (changed) => {
    const snapshot = await openSnapshot({ files: changed });
    // A file that they name, and that cannot be read, goes by its own name.
    const settings = await unlessRefused(/\.fluencyrc\.yaml|pack\.yaml|^\/: /, () => settingsFor(snapshot, '', {}));
    if (!settings) return;
    assertSound('report', await assess({ ...project, settings }));
    const metrics = await unlessRefused('mx.issues', () => reportMetrics({ ...opened, settings }));
    if (metrics) assertSound('mx', metrics);
  });
});

test.run();
