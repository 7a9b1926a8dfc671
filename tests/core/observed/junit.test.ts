import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readJunit } from '../../../core/observed/junit/reader.js';
import { factsAt } from '../../support/facts.js';
import { createFolder } from '../../support/repository.js';

const SOURCES = {
  'tests/test_cart.py': 'x',
  'tests/integration/test_store.py': 'x',
  'java/src/test/java/shop/CartTest.java': 'x',
  'java/src/test/java/shop/StoreIT.java': 'x',
  'service/go.mod': 'module example.com/shop\n',
  'service/cart/cart_test.go': 'package cart\n',
};

async function readIn(root, patterns = [join(root, '**/*.xml')]) {
  const { records, notes } = await readJunit({
    patterns,
    root,
    facts: await factsAt(root),
    now: new Date('2026-03-01'),
  });
  const counts = records.map(({ layer, tests, failures, skipped }) => `${layer} ${tests} ${failures} ${skipped}`);
  return { records, notes, counts };
}

const read = (reports) => readIn(createFolder({ ...SOURCES, ...reports }));
const suite = (...classes) =>
  `<testsuite>${classes.map((name) => `<testcase classname="${name}" name="t"/>`).join('')}</testsuite>`;

test('Vitest, as version 3 writes it', async () => {
  const root = createFolder({
    'cart.test.js': "test('total', () => {});\n",
    'e2e/pay.test.js': "test('pays', () => {});\n",
    'report.xml': `<?xml version="1.0" encoding="UTF-8" ?>
      <testsuites name="vitest tests" tests="4" failures="1" errors="0" time="0.016030732">
      <testsuite name="cart.test.js" timestamp="2026-02-20T02:23:04.123Z" tests="3" failures="1" skipped="1">
        <testcase classname="cart.test.js" name="total" time="0.001049166"></testcase>
        <testcase classname="cart.test.js" name="tax" time="0.011342566">
          <failure message="tax is not defined" type="ReferenceError"> ❯ cart.test.js:2:33</failure></testcase>
        <testcase classname="cart.test.js" name="later" time="0"><skipped/></testcase>
      </testsuite>
      <testsuite name="e2e/pay.test.js" timestamp="2026-02-20T02:23:04.140Z" tests="1" failures="0" skipped="0">
        <testcase classname="e2e/pay.test.js" name="pays" time="0.000971139"></testcase>
      </testsuite></testsuites>`,
  });
  assert.equal((await readIn(root)).counts.sort(), ['end-to-end 1 0 0', 'unit 3 1 1']);
});

test('pytest: one file is split into layers, with their times', async () => {
  const { counts, records } = await read({
    'report.xml': `<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests">
      <testsuite name="pytest" tests="99" time="4.1" timestamp="2026-02-20T09:49:11.897952">
      <testcase classname="tests.integration.test_store" name="test_store" time="3.5" />
      <testcase classname="tests.test_cart.TestTotal" name="test_tax" time="0.25">
        <failure message="\u001b[31m&#x1B;"/><error/></testcase>
      <testcase classname="tests.test_cart" name="test_later" time="0.000"><skipped type="pytest.skip"/></testcase>
      </testsuite></testsuites>`,
  });
  assert.equal(counts, ['integration 1 0 0', 'unit 2 1 1']);
  assert.equal(
    records.map(({ seconds }) => seconds),
    [3.5, 0.25],
  );
  assert.equal([records[0].source, records[0].time], ['report.xml', '2026-02-20T09:49:11.897Z']);
});

test('Gradle: the attempts of a test are one test, and the last decides', async () => {
  const attempt = (name, result = '') => `<testcase name="${name}" classname="shop.CartTest">${result}</testcase>`;
  const failed = (name) => attempt(name, '<failure message="no"/>');
  const countsOf = async (cases, host = 'hostname="ci"') => {
    const report = `<testsuite name="shop.CartTest" failures="2" ${host}>${cases.join('')}</testsuite>`;
    return (await read({ 'build/test-results/test/TEST-shop.CartTest.xml': report })).counts;
  };
  assert.equal(await countsOf([failed('a()'), attempt('b()'), failed('a()'), attempt('a()')]), ['unit 2 0 0']);
  assert.equal(await countsOf([failed('a()'), failed('a()'), attempt('a()', '<skipped/>')]), ['unit 1 1 0']);
  assert.equal(await countsOf([attempt('a()'), failed('a()')]), ['unit 2 1 0']);
  assert.equal(await countsOf([failed('[1] true'), attempt('[1] true')]), ['unit 2 1 0']);
  assert.equal(await countsOf([failed('adds'), attempt('adds')], ''), ['unit 2 1 0']);
});

test('Surefire: a pass on retry is a pass, and thousands are grouped', async () => {
  const { counts, records } = await read({
    'target/surefire-reports/TEST-shop.CartTest.xml': `<testsuite name="shop.CartTest" time="1,200.5">
      <testcase name="flaky" classname="shop.CartTest$Nested">
        <flakyFailure><stackTrace><![CDATA[<failure/>]]></stackTrace></flakyFailure></testcase>
      <testcase name="tax" classname="shop.CartTest"><failure/><rerunFailure/></testcase></testsuite>`,
    'target/TEST-shop.StoreIT.xml': suite('shop.StoreIT'),
  });
  assert.equal(counts, ['integration 1 0 0', 'unit 2 1 0']);
  assert.equal([records[1].seconds, records[1].time], [1200.5, '2026-03-01T00:00:00.000Z']);
});

test('go-junit-report: packages are placed in their module, in both versions of the format', async () => {
  for (const classname of ['example.com/shop/cart', 'cart']) {
    const { counts, records } = await read({
      'go.xml': `<testsuites><testsuite name="example.com/shop/cart" time="0.013">
        <properties><property name="go.version"/></properties>
        <testcase classname="${classname}" name="TestTax" time="0.000"><failure message="Failed"></failure></testcase>
        </testsuite></testsuites>`,
    });
    assert.equal([counts, records[0].directory, records[0].seconds], [['unit 1 1 0'], 'service', 0.013]);
  }
});

test('a report of another repository earns nothing, and one that gives only titles is taken', async () => {
  const { counts, notes } = await read({
    'a.xml': suite('tests.test_invoice', 'com.other.InvoiceTest', 'src/invoice.test.ts', 'example.com/other/invoice'),
    'e2e.xml': suite('Cart with a smoke alarm in it'),
  });
  assert.equal(counts, ['end-to-end 1 0 0']);
  assert.match(notes[0], 'a.xml is of another repository');
});

test('a broken file is a note beside a good one, and an error alone', async () => {
  const broken = { 'torn.xml': '<testsuite><testcase name="a"/>', 'pom.xml': '<project/>', 'blank.xml': '' };
  const { counts, notes } = await read({
    ...broken,
    'good.xml': Buffer.from(`\ufeff${suite('tests.test_cart')}`, 'utf16le'),
  });
  assert.equal([counts, notes.length], [['unit 1 0 0'], 3]);
  assert.match(await read(broken).catch((error) => error.message), 'blank.xml could not be read');
});

test('a failure that no case has is no pass, unless a retry answered it', async () => {
  const { counts, notes } = await read({
    'a.xml': '<testsuite errors="1"><testcase name="a"/></testsuite>',
    'b.xml': '<testsuite><error message="No database"/><testcase name="a"/></testsuite>',
    'c.xml': '<testsuite failures="1"><testcase name="a"><flakyFailure/></testcase></testsuite>',
  });
  assert.equal([counts, notes.length], [['unit 1 0 0'], 2]);
  assert.match(notes[0], 'a.xml tells of a failure that none of its cases has');
});

test('a case can give its fate in an attribute', async () => {
  const cases = ['status="run"', 'status="notrun"', 'status="run" result="skipped"', 'status="fail"'];
  const { counts } = await read({
    'a.xml': `<testsuite>${cases.map((it) => `<testcase ${it}/>`).join('')}</testsuite>`,
  });
  assert.equal(counts, ['unit 4 1 2']);
});

test('a time is read as runners write it, and one that cannot be gives way', async () => {
  const stamps = ['2026-02-20 09:00:00', 'Fri, 20 Feb 2026 09:00:00 GMT', '2026-02-20T09:00:00 UTC', '2026-02-31', '1'];
  const report = (stamp) =>
    `<testsuite timestamp="${stamp}" time=""><testcase time="2"/><testcase time="1e308"/></testsuite>`;
  const { records } = await read(Object.fromEntries(stamps.map((stamp, index) => [`${index}.xml`, report(stamp)])));
  assert.equal(
    records.map(({ time, seconds }) => `${time.slice(5, 13)} ${seconds}`),
    ['02-20T09 2', '02-20T09 2', '02-20T09 2', '03-01T00 2', '03-01T00 2'],
  );
});

test('a path through a file, or an empty one, is refused', async () => {
  const root = createFolder({ 'a.xml': '' });
  assert.match(await readIn(root, [join(root, 'a.xml/b.xml')]).catch(({ message }) => message), '--junit: ');
  assert.match(await readIn(root, ['']).catch(({ message }) => message), '--junit: the name is empty');
});

test.run();
