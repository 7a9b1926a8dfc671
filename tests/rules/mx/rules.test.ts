import { test } from 'uvu';
import { defineRule, RuleTester } from '../../../core/index.js';
import continuity from '../../../rules/mx/continuity.js';
import convergence from '../../../rules/mx/convergence.js';
import frictionTickets from '../../../rules/mx/friction-tickets.js';
import goldenPath from '../../../rules/mx/golden-path.js';
import { at, log, metricsOf } from '../../support/mx.js';

const tester = new RuleTester({ test });
const files = { 'README.md': '# Shop\n' };
const measured = (data) => ({ files, observations: { records: [], notes: [], mx: metricsOf(data) } });

const DATA = {
  logs: [log('a', 9, 'DEFERRED x-1', 'KB_GAP'), log('b', 10, 'ADDRESSED x-1')],
  issues: [],
  frontiers: [{ time: at(10), previous: { id: 'p', items: [{ id: 'i', fate: 'silenced' }] } }],
  events: [{ type: 'review', time: at(10), author: 'codex', reviewer: 'claude', verdict: 'approved' }],
};

const figure = (includes) => ({ messageId: 'measured', includes });
const RULES = [
  [
    'friction-tickets',
    frictionTickets,
    [figure('0 friction tickets in 2 sessions'), { messageId: 'possibleSuppression', includes: '1 of 2 sessions (b)' }],
  ],
  ['golden-path', goldenPath, [figure('0 resolved, 0 open, 1 only silenced')]],
  ['continuity', continuity, [figure('resumed 1 thread and worked out 0 again')]],
  ['convergence', convergence, [figure('1 approved and 0 asked for changes')]],
];

for (const [name, rule, findings] of RULES) {
  tester.run(`mx/${name}`, rule, {
    valid: [{ name: 'it is silent unless the metrics were measured', files }],
    invalid: [
      {
        name: 'it says which source is missing',
        ...measured({}),
        findings: [{ messageId: 'noData', includes: 'fluency-lint' }],
      },
      { name: 'it gives the figure with its sample', ...measured(DATA), findings },
    ],
  });
}

const handOffs = defineRule({
  meta: {
    kind: 'submetric',
    capability: 'context-map',
    family: 'loop-engineering',
    submetric: { id: '9.1', title: 'Hand-offs', levels: { 1: '', 2: '', 3: '', 4: '', 5: 'Measured.' }, observed: [5] },
    docs: { description: 'Hand-offs are measured.' },
    messages: {},
  },
  check: ({ facts, award }) => award(5, facts.mx?.crossSessionContinuityRate.evidence ?? []),
});

tester.run('a level that needs a record', handOffs, {
  levels: [
    { name: 'a measured metric earns it', ...measured(DATA), level: 5 },
    { name: 'one with no data does not', ...measured({}), level: 1 },
    { name: 'nor does an ordinary scan', files, level: 1 },
  ],
});

test.run();
