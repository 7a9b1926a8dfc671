import { hasFlag } from '../arguments.js';
import { does, failsOnlyWith, idle } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { checkov } from './checkov.js';
import { detectSecrets } from './detect-secrets.js';
import { ggshield } from './ggshield.js';
import { gitSecrets } from './git-secrets.js';
import { gitleaks } from './gitleaks.js';
import { semgrep } from './semgrep.js';
import { talisman } from './talisman.js';
import { tfsec } from './tfsec.js';
import { trivy } from './trivy.js';
import { trufflehog } from './trufflehog.js';

export const SECURITY: readonly ToolEntry[] = [
  gitleaks,
  tfsec,
  checkov,
  trivy,
  trufflehog,
  detectSecrets,
  gitSecrets,
  ggshield,
  talisman,
  semgrep,

  idle('grype db'),
  does('sast', 'codeql database analyze, sonar-scanner, dotnet sonarscanner end, dotnet-sonarscanner end', {
    advisory: true,
  }),
  does(
    'sast',
    `snyk code test, snyk iac test, bearer scan, njsscan, horusec start, mobsfscan, slither, kics scan,
    terrascan scan, kubesec scan, kubescape scan, cfn_nag_scan, dockle`,
  ),
  does('dependency-audit', 'grype', failsOnlyWith('--fail-on, -f')),
  does('dependency-audit', 'docker scout cves', failsOnlyWith('--exit-code, -e')),
  does('dependency-audit', 'osv-scanner, snyk test, snyk container test, socket ci, fossa test, jf audit'),
  does('dependency-audit', 'snyk monitor', { advisory: true }),
  does('secret-scan', 'secretlint, ripsecrets, kingfisher scan, detect-private-key, detect-aws-credentials'),
  does('workflow-audit', 'zizmor', {
    refine: (call) => ({ advisory: hasFlag(call, '--format sarif') }),
  }),
  does('workflow-audit', 'poutine, octoscan scan, ghalint run, ratchet lint, ratchet check'),
  does([], 'pinact run', {
    refine: (call) => ({ effects: [hasFlag(call, '--check', '--verify') ? 'workflow-audit' : 'fix'] }),
  }),
];
