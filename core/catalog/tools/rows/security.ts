import { flagValues, hasFlag } from '../arguments.js';
import { does, idle, list } from '../rows.js';
import type { Effect, ToolRow } from '../types.js';

/** For a scanner that exits 0 unless it is asked not to. */
export const failsOnlyWith = (flags: string): Pick<ToolRow, 'refine'> => ({
  refine: (call) => ({ advisory: !hasFlag(call, ...list(flags)) }),
});

const semgrep: ToolRow = does('sast', 'semgrep, opengrep', {
  refine(call, files) {
    const hasOwnRules = flagValues(call, '--config', '-c', '-f').some((path) => files.exists(path.replace(/\/$/, '')));
    const own: Effect[] = hasOwnRules ? ['custom-check'] : [];
    return { effects: ['sast', ...own], advisory: !hasFlag(call, 'ci', '--error') };
  },
});

export const SECURITY: readonly ToolRow[] = [
  idle('semgrep login, git secrets install, grype db'),
  semgrep,
  does('sast', 'codeql database analyze, sonar-scanner, dotnet sonarscanner end, dotnet-sonarscanner end', {
    advisory: true,
  }),
  does(
    'sast',
    `snyk code test, snyk iac test, bearer scan, njsscan, horusec start, mobsfscan, slither, checkov, tfsec, kics scan,
    terrascan scan, kubesec scan, kubescape scan, cfn_nag_scan, dockle`,
  ),
  does('sast', 'trivy config', failsOnlyWith('--exit-code')),
  does(
    'dependency-audit',
    'trivy fs, trivy filesystem, trivy image, trivy repo, trivy rootfs',
    failsOnlyWith('--exit-code'),
  ),
  does('dependency-audit', 'grype', failsOnlyWith('--fail-on, -f')),
  does('dependency-audit', 'docker scout cves', failsOnlyWith('--exit-code, -e')),
  does('dependency-audit', 'osv-scanner, snyk test, snyk container test, socket ci, fossa test, jf audit'),
  does('dependency-audit', 'snyk monitor', { advisory: true }),
  does('secret-scan', 'trufflehog', failsOnlyWith('--fail')),
  does('secret-scan', 'detect-secrets scan', { advisory: true }),
  does(
    'secret-scan',
    `gitleaks, betterleaks, detect-secrets-hook, detect-secrets, ggshield, secretlint, git-secrets, git secrets,
    talisman, ripsecrets, kingfisher scan, detect-private-key, detect-aws-credentials`,
  ),
  does('workflow-audit', 'zizmor', {
    refine: (call) => ({ advisory: hasFlag(call, '--format sarif') }),
  }),
  does('workflow-audit', 'poutine, octoscan scan, ghalint run, ratchet lint, ratchet check'),
  does([], 'pinact run', {
    refine: (call) => ({ effects: [hasFlag(call, '--check', '--verify') ? 'workflow-audit' : 'fix'] }),
  }),
];
