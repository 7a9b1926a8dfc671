// Agents of which only the instruction files are read.
import { AGENTS_MD } from './formats/settings.js';
import type { AgentDefinition } from './types.js';

/** In another letter case, a name such as `agent.md` is an ordinary document. */
function reading(id: string, title: string, names: readonly string[], rules?: string): AgentDefinition {
  return {
    id,
    title,
    entrypoints: (files) => [...names.filter(files.isFile).map((path) => ({ path })), { path: AGENTS_MD.path }],
    folders: rules === undefined ? [] : [{ path: rules, kind: 'rule' }],
  };
}

export const OTHER_AGENTS: readonly AgentDefinition[] = [
  reading('amp', 'Amp', ['AGENT.md']),
  reading('crush', 'Crush', ['CRUSH.md']),
  reading('goose', 'goose', ['.goosehints']),
  reading('junie', 'Junie', ['.junie/guidelines.md']),
  reading('qwen-code', 'Qwen Code', ['QWEN.md']),
  reading('roo-code', 'Roo Code', ['.roorules'], '.roo/rules'),
  reading('warp', 'Warp', ['WARP.md']),
  reading('zed', 'Zed', ['.rules']),
];
