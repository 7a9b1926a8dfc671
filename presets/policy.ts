import type { Ceiling, Policy } from '../core/model/policy.js';
import { BLOCKERS } from './blockers.js';
import { BUILT_IN_RULES } from './built-in.js';
import { followUps } from './follow-ups.js';
import { posture } from './posture.js';
import { SIGNALS } from './signals.js';
import { urgency } from './urgency.js';
import { verdict } from './verdict.js';

const CEILINGS: readonly Ceiling[] = [
  {
    capability: 'change-safety',
    most: 59,
    reason: 'Changes or side effects can land with no boundary at all.',
    holds: ({ isBelow, has }) => isBelow('5.2', 2) || isBelow('5.3', 2) || has('direct-to-base'),
  },
  {
    capability: 'change-safety',
    most: 60,
    reason: 'No hook or permission rule makes a decision.',
    holds: ({ isBelow }) => isBelow('5.1', 3),
  },
  {
    capability: 'change-safety',
    most: 70,
    reason: 'No record shows a guardrail asking, denying or blocking.',
    holds: ({ isBelow }) => isBelow('5.1', 4),
  },
  {
    capability: 'change-safety',
    most: 80,
    reason: 'Merging needs no check or approval, or releasing needs no approval.',
    holds: ({ isBelow, has }) => !has('required-checks') || isBelow('5.3', 4),
  },
];

/** The policy of the `recommended` preset. */
export const recommendedPolicy: Policy = {
  severities: Object.fromEntries(
    BUILT_IN_RULES.flatMap(({ id, severity }) => (severity === 'off' ? [] : [[id, severity]])),
  ),
  scoring: true,
  weights: {
    'context-map': 1,
    environment: 1,
    'fast-feedback': 1,
    'quality-gates': 1,
    'change-safety': 1,
    ...Object.fromEntries(
      [1, 2, 3, 4].flatMap((capability) => [1, 2, 3].map((index) => [`${capability}.${index}`, 1])),
    ),
    '5.1': 0.5,
    '5.2': 0.3,
    '5.3': 0.2,
  },
  profiles: [],
  thresholds: { 2: 15, 3: 40, 4: 65, 5: 85 },
  labels: {
    1: 'Awareness',
    2: 'Assisted Coding',
    3: 'Structured AI Coding',
    4: 'Spec-Governed Agent Delivery',
    5: 'Closed-Loop Agent Delivery',
  },
  ceilings: CEILINGS,
  blockers: BLOCKERS,
  signals: SIGNALS,
  posture,
  verdict,
  urgency,
  needRecords: ['3.2'],
  implied: [
    [['1.1', 3], 'guidance-command', 'agent-routing'],
    [['3.1', 3], 'tests', 'local-validation'],
    [['3.2', 3], 'local-validation'],
    [['4.1', 3], 'rule-checks'],
    [['4.1', 4], 'security-check'],
    [['4.2', 3], 'rule-checks'],
    [['4.2', 4], 'merge-checks', 'pre-merge-ci'],
    [['5.2', 3], 'merge-checks', 'pre-merge-ci'],
    [['5.3', 3], 'release-gate'],
  ],
  unadvised: [
    ['1.3', 5],
    ['4.2', 5],
    ['5.2', 4],
  ],
  planBelow: 50,
  followUps,
  waivers: {},
  overrides: [],
};
