import type { Limit } from '../../../model/guards.js';
import type { Files } from '../../../syntax/files.js';
import { type Addition, literally, type Writer } from '../formats/additions.js';
import { SETTINGS } from './settings.js';

const FOLDER = '.gemini/policies';
const TOOLS = { shell: '"run_shell_command"', read: '"read_file"', edit: '["write_file", "replace"]' };
/** Above the priorities that people give to what they allow. */
const DECISIONS = { deny: ['decision = "deny"', 'priority = 900'], ask: ['decision = "ask_user"', 'priority = 890'] };

/** A pattern is held against the arguments as JSON, in which a path may be absolute. */
function conditionOf(limit: Limit): string {
  if (limit.tool !== 'shell') {
    const end = literally(limit.path) + (limit.isFolder ? '/' : '"');
    return `argsPattern = '"file_path":"${end}|"file_path":"[^"]*/${end}'`;
  }
  if (!limit.flag) return `commandPrefix = "${limit.prefix}"`;
  return `commandRegex = '${literally(limit.prefix)} [^"]* ${literally(limit.flag)}[ "]'`;
}

/** A list in the settings replaces the usual one, so a new list starts with that. */
function listed(keys: string[], usual: string, item: string, files: Files): Addition[] {
  const items = files.json(SETTINGS).get(...keys).exists ? [item] : [usual, item];
  return items.map((each) => ({ path: SETTINGS, keys, item: each }));
}

export const writer: Writer = {
  guard(limit, files) {
    const rule = ['[[rule]]', `toolName = ${TOOLS[limit.tool]}`, conditionOf(limit), ...DECISIONS[limit.decision]];
    return [
      { path: `${FOLDER}/guards.toml`, blank: '# What an agent may not do here.\n', line: `\n${rule.join('\n')}` },
      ...listed(['policyPaths'], `~/${FOLDER}`, FOLDER, files),
    ];
  },
  pointer: (path, files) => listed(['context', 'fileName'], 'GEMINI.md', path, files),
  thenDo: 'Gemini CLI reads these rules only when it is started at the root, in a trusted folder.',
};
