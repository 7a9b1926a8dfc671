import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../support/cli.js';
import { HOLLOW } from '../support/hollow.js';
import { reportOf } from '../support/samples.js';

/** The most that filler may earn for a map, for risks, for a reset, for layers of tests and for a guard. */
const CEILINGS = { '1.2': 2, '1.3': 2, '2.3': 2, '3.1': 2, '5.1': 2 };

for (const [ecosystem, files] of Object.entries(HOLLOW)) {
  test(`a hollow ${ecosystem} repository stays at L2 or below`, async () => {
    const report = await reportOf(files);
    assert.ok(report.ladder.level <= 2, `It is at L${report.ladder.level}.`);
    const above = Object.entries(CEILINGS).filter(([id, most]) => levelOf(report, id) > most);
    assert.equal(above, []);
    assert.ok(
      report.findings.some(({ messageId }) => messageId === 'hollowTests'),
      'No finding names the tests.',
    );
  });
}

test.run();
