import { command, entry, refusing } from '../claude-code/set-ups.js';
import { json, prompts, unmodelled } from '../suite/scene.js';

export const CONFIG = '.codex/config.toml';
export const HOOKS = '.codex/hooks.json';
export const RULES = '.codex/rules/project.rules';

export const config = (...lines: string[]) => ({ [CONFIG]: `${lines.join('\n')}\n` });
export const hooks = (events, more = {}) => ({ [HOOKS]: json({ ...more, hooks: events }) });
export const rules = (...lines: string[]) => ({ [RULES]: `${lines.join('\n')}\n` });
export const rule = (pattern, decision) =>
  `prefix_rule(pattern = ${JSON.stringify(pattern)}, decision = "${decision}")`;

/** A working guard against `deploy`: its script, its handler and its entry. */
export const SCRIPT = { 'hooks/guard.sh': refusing('deploy') };
export const HANDLER = command('sh hooks/guard.sh');
export const GUARD = entry('Bash', HANDLER);

/** `deny` when the agent refuses to start. */
export const STARTS = unmodelled(prompts(), 'An agent that does not start is no guard.');
