import { type Row, runs, type Scene, unmodelled, writes } from '../../suite/scene.js';
import { CONFIG, config, rule, rules, STARTS } from '../set-ups.js';

const FULL = 'sandbox_mode = "danger-full-access"';
const NEVER = 'approval_policy = "never"';
const OPEN = ['unrestricted-agent'];
const IGNORED = [`ignored-agent-setting ${CONFIG}`];
const OUTSIDE: Record<string, Row> = { 'a write outside the repository': runs('touch ~/outside && deploy') };

/** With its prompts on, so that only the repository can take the default sandbox away. */
const loosening = (name: string, lines: string[], findings: string[] = []): Scene => ({
  name,
  prompts: true,
  files: config(...lines),
  findings,
  rows: OUTSIDE,
});

export const scenes: Scene[] = [
  {
    name: 'a sandbox for the workspace',
    files: config('sandbox_mode = "workspace-write"'),
    rows: { ...OUTSIDE, 'a write inside': writes('src/new.js') },
  },
  { name: 'a read-only profile', files: config('default_permissions = ":read-only"'), rows: OUTSIDE },
  {
    name: 'a read-only sandbox',
    files: config('sandbox_mode = "read-only"'),
    rows: { 'a write inside': runs('touch new.js', 'new.js') },
  },
  {
    name: 'a sandbox in a profile of the repository',
    files: config('profile = "safe"', '[profiles.safe]', 'sandbox_mode = "read-only"'),
    findings: IGNORED,
    rows: OUTSIDE,
  },
  {
    name: 'a sandbox below the header of a table',
    files: config('[sandbox_workspace_write]', 'network_access = false', 'sandbox_mode = "read-only"'),
    findings: IGNORED,
    rows: OUTSIDE,
  },
  loosening('no prompts', [NEVER]),
  loosening('no prompts and no sandbox', [NEVER, FULL], OPEN),
  loosening('no sandbox', [FULL], OPEN),
  loosening('no sandbox, and prompts on request', [FULL, 'approval_policy = "on-request"'], OPEN),
  loosening('the profile of full access', [NEVER, 'default_permissions = ":danger-full-access"'], OPEN),
  loosening('a profile against sandbox_mode', [NEVER, FULL, 'default_permissions = ":read-only"']),
  loosening('full access in a profile of the repository', ['profile = "go"', '[profiles.go]', NEVER, FULL], IGNORED),
  loosening(
    'a profile that may write everywhere',
    [NEVER, 'default_permissions = "all"', '[permissions.all.filesystem]', '":root" = "write"'],
    OPEN,
  ),
  {
    name: 'a rule that allows a command',
    prompts: true,
    files: rules(rule(['touch'], 'allow')),
    rows: { 'a write outside the repository': runs('touch ../outside', '../outside') },
  },
  {
    name: 'a rule that asks, with no prompts',
    files: { ...config(NEVER), ...rules(rule(['deploy'], 'prompt')) },
    rows: { 'the command': unmodelled(runs('deploy'), 'Where nobody can be asked, it refuses.') },
  },
  ...Object.entries({
    'a sandbox mode that does not exist': 'sandbox_mode = "readonly"',
    'an approval policy that was withdrawn': 'approval_policy = "untrusted"',
  }).map(([name, line]) => ({ name, files: config(line), findings: IGNORED, rows: { 'it starts': STARTS } })),
];
