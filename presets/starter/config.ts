import type { Piece } from './types.js';

const TEXT = `# \`fluency-lint --print-config\` shows what applies, and \`fluency-lint explain ID\` describes a rule.
extends: recommended # or strict, which raises each severity by one step

# rules:
#   context-map/dead-reference: error

# Fail a scan below a ladder level:
# thresholds:
#   minLevel: 3
`;

export function configPiece(existing: string | undefined): Piece {
  if (existing !== undefined) return { kind: 'present', reason: `${existing} holds the configuration.` };
  return { kind: 'file', path: '.fluencyrc.yaml', text: TEXT, purpose: 'the recommended preset', thenDo: [] };
}
