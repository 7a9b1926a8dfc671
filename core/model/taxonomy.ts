export type Level = 1 | 2 | 3 | 4 | 5;

export type Severity = 'info' | 'warn' | 'error';

/** In the order in which a broken hand-off is best repaired. */
export const CAPABILITIES = {
  'context-map': 'Context Map',
  environment: 'Environment Readiness',
  'fast-feedback': 'Fast Feedback',
  'quality-gates': 'Quality Gates',
  'change-safety': 'Change Safety',
} as const;

export type CapabilityId = keyof typeof CAPABILITIES;

/** The families that findings and recommendations are grouped by. */
export const FAMILIES = {
  'agent-entrypoint': 'Agent entrypoint and task route',
  'agent-customization': 'Agent customization evidence',
  'loop-engineering': 'Loop-engineering lifecycle',
  'lifecycle-guardrails': 'Agent lifecycle guardrails',
  'test-surface': 'Test surface and feedback proof',
  'artifact-route': 'Artifact route integrity',
  'artifact-enforcement': 'Artifact enforcement integrity',
  'environment-reproducibility': 'Environment reproducibility',
  'security-enforcement': 'Security rule enforcement',
  'permission-boundary': 'Agent permission boundary',
  'merge-acceptance': 'Merge acceptance path',
  'side-effect-boundary': 'Side-effect and recovery boundary',
  'risk-path-controls': 'Risk-path acceptance controls',
  'phase-gates': 'Plan-execute-verify phase gates',
  'workflow-lifecycle': 'Agent workflow lifecycle',
} as const;

export type FamilyId = keyof typeof FAMILIES;

export type TestLayer = 'unit' | 'integration' | 'end-to-end' | 'fuzz';

/** Linters, format checks, type checkers and scanners are together the `static` layer. */
export type Layer = 'static' | TestLayer;
