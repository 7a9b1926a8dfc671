import { does, failsOnlyWith } from '../rows.js';
import type { Tool } from '../types.js';

export const trivy: Tool = {
  title: 'Trivy',
  namesChecksOf: 'security',
  rows: [
    does('sast', 'trivy config', failsOnlyWith('--exit-code')),
    does(
      'dependency-audit',
      'trivy fs, trivy filesystem, trivy image, trivy repo, trivy rootfs',
      failsOnlyWith('--exit-code'),
    ),
    does('dependency-audit', 'aquasecurity/trivy-action', failsOnlyWith('--exit-code')),
  ],
  hookIds: { 'trivy config': ['terraform_trivy', 'trivyconfig'] },
};
