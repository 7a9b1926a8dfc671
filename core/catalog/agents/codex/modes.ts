// The sandbox and the prompts, as `.codex/config.toml` sets them.
import type { DataNode } from '../../../syntax/data/data-node.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import { readMode } from '../formats/settings.js';
import type { AgentMode, AgentSettings, Unowned } from '../types.js';

const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access'];
const SAFETY_KEYS = ['sandbox_mode', 'approval_policy', 'default_permissions'];

/** A value that keeps it from starting. One that is merely unknown may be newer, so only a slip counts. */
export function fatalModes(config: DataNode): Flaw[] {
  const at = { subject: 'file', kind: 'mode' } as const;
  const policy = config.get('approval_policy');
  if (policy.value === 'untrusted') {
    const effect = 'no longer takes `approval_policy = "untrusted"`, and does not start.';
    const repair = 'Remove the setting, and list the commands that need approval in .codex/rules.';
    return [{ ...at, location: policy.location, effect, repair }];
  }
  const mode = config.get('sandbox_mode');
  const written = mode.string() ?? '';
  const plain = (name: string) => name.replaceAll(/[-_ ]/g, '').toLowerCase();
  const meant = SANDBOX_MODES.find((name) => name !== written && plain(name) === plain(written));
  if (!meant) return [];
  const effect = `does not start, because \`${excerpt(written)}\` is no sandbox mode.`;
  return [{ ...at, location: mode.location, effect, repair: `Set \`sandbox_mode\` to \`${meant}\`.` }];
}

function readSandbox(config: DataNode): Unowned<AgentMode>[] {
  const isOpen = (profile: string) =>
    profile === ':danger-full-access' || config.get('permissions', profile, 'filesystem', ':root').value === 'write';
  // A permission profile wins over `sandbox_mode`.
  return config.get('default_permissions').exists
    ? readMode(config, ['default_permissions'], (profile) => (isOpen(profile) ? 'no-sandbox' : 'sandbox'))
    : readMode(config, ['sandbox_mode'], (mode) => (mode === 'danger-full-access' ? 'no-sandbox' : 'sandbox'));
}

function ignoredKeys(config: DataNode): Flaw[] {
  const safetyIn = (table: DataNode) => SAFETY_KEYS.filter((key) => table.get(key).exists);
  const selected = config.get('profile');
  const profile = config.get('profiles', selected.string() ?? '');
  const inProfile = safetyIn(profile).map((key) => ({
    kind: 'profile',
    location: profile.get(key).location,
    effect: `ignores the profiles of a repository, so this \`${key}\` does not apply.`,
    repair: 'Set it at the top of the file, or keep the profile in your own settings.',
  }));
  const inTable = safetyIn(config.get('sandbox_workspace_write')).map((key) => ({
    kind: 'table',
    location: config.get('sandbox_workspace_write', key).location,
    effect: `ignores this \`${key}\`, because it stands in the table \`sandbox_workspace_write\`.`,
    repair: 'Move it above the first `[table]` of the file.',
  }));
  return [...inProfile, ...inTable].map((flaw) => ({ ...flaw, subject: 'setting' }));
}

export function readModes(config: DataNode): AgentSettings {
  const sandbox = readSandbox(config);
  const approval = readMode(config, ['approval_policy'], (policy) => (policy === 'never' ? 'prompts-off' : 'prompts'));
  // It asks only for leave to go outside the sandbox, so without one it does not ask.
  const isUnasked = sandbox[0]?.effect === 'no-sandbox' && approval[0]?.effect !== 'prompts-off';
  const implied = isUnasked ? sandbox.map((mode) => ({ ...mode, effect: 'prompts-off' as const })) : [];
  return { modes: [...sandbox, ...approval, ...implied], flaws: ignoredKeys(config) };
}
