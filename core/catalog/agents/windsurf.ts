import type { DataNode } from '../../syntax/data/data-node.js';
import { type HookDialect, readHooks } from './formats/hooks.js';
import { AGENTS_MD, isFilled, jsonIn, skillsIn } from './formats/settings.js';
import type { AgentDefinition, GuardEvent } from './types.js';

const BEFORE_TOOL: GuardEvent = { stage: 'tool', exit: 'two', decisions: [] };

const HOOKS: HookDialect = {
  guards: new Map([
    ['pre_read_code', BEFORE_TOOL],
    ['pre_write_code', BEFORE_TOOL],
    ['pre_run_command', BEFORE_TOOL],
    ['pre_mcp_tool_use', BEFORE_TOOL],
    ['pre_user_prompt', { ...BEFORE_TOOL, stage: 'prompt' }],
  ]),
};

/** Reads a rule's `trigger`. */
export function loadingByTrigger(rule: DataNode) {
  switch (rule.get('trigger').string()) {
    case 'glob':
      return isFilled(rule.get('globs')) || isFilled(rule.get('glob')) ? 'by-path' : undefined;
    case 'model_decision':
      return 'on-request';
    case 'manual':
      return 'manual';
    default:
      return 'always';
  }
}

export const windsurf: AgentDefinition = {
  id: 'windsurf',
  title: 'Windsurf',
  entrypoints: [AGENTS_MD, { path: '.windsurfrules' }],
  folders: [
    { path: '.windsurf/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.devin/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.windsurf/workflows', kind: 'command' },
    ...skillsIn('.windsurf/skills'),
  ],
  settings: (files, directory) => ({
    hooks: readHooks(jsonIn(files, directory, '.windsurf/hooks.json').get('hooks'), HOOKS, directory),
  }),
};
