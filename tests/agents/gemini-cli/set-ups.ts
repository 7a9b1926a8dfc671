import { command, entry, refusing } from '../claude-code/set-ups.js';
import { json } from '../suite/scene.js';

export const SETTINGS = '.gemini/settings.json';
export const POLICY = '.gemini/policies/project.toml';
export const SHELL = 'run_shell_command';

export const settings = (value) => ({ [SETTINGS]: json(value) });

export function policy(...rules) {
  const lineOf = ([key, value]) => (value === undefined ? '' : `${key} = ${JSON.stringify(value)}\n`);
  return { [POLICY]: rules.map((rule) => `[[rule]]\n${Object.entries(rule).map(lineOf).join('')}`).join('\n') };
}

export const rule = (commandPrefix, decision, priority = 100) => ({
  toolName: SHELL,
  commandPrefix,
  decision,
  priority,
});

/** A working guard against `deploy`: its script, its handler and its entry. */
export const SCRIPT = { 'hooks/guard.sh': refusing('deploy') };
export const HANDLER = command('sh hooks/guard.sh');
export const GUARD = entry(SHELL, HANDLER);
