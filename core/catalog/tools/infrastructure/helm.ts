import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const helm: Tool = {
  title: 'Helm',
  rows: [
    does('build', 'helm package'),
    does('publish', 'helm push'),
    does('lint', 'helm lint'),
    does('test', 'helm unittest'),
    does('test', 'helm test', { layer: 'integration' }),
    does('dry-run', 'helm diff'),
    does('deploy', 'helm upgrade, helm install'),
    does('destroy', 'helm uninstall, helm delete'),
    does('publish', 'helm/chart-releaser-action'),
    does('deploy', 'helm/upgrade-helm-chart'),
  ],
  hookIds: { 'helm lint': ['helmlint'] },
};
