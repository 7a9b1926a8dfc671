import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { readHooks } from '../formats/hooks.js';
import { missingFileFlaws } from '../formats/named-files.js';
import { PLAIN_TOOLS, permissionRule } from '../formats/permissions.js';
import { isTrue, jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import { looseJsonFlaws } from '../formats/strict-json.js';
import type { AgentSettings } from '../types.js';
import { setupFlaws } from './cloud.js';
import { HOOKS } from './hooks.js';

const APPROVE_ALL = ['chat.tools.global.autoApprove', 'chat.tools.autoApprove'];
const APPROVAL_MAPS = [
  ['chat.tools.terminal.autoApprove', 'Shell'],
  ['chat.tools.edits.autoApprove', 'Edit'],
] as const;

/** The editor's maps from a pattern to whether it is approved without asking. */
function readApprovals(editor: DataNode) {
  return APPROVAL_MAPS.flatMap(([key, tool]) =>
    editor
      .get(key)
      .entries()
      .filter(([, verdict]) => verdict.value !== null)
      .map(([pattern, verdict]) => {
        const decision = isTrue(verdict) || isTrue(verdict.get('approve')) ? 'allow' : 'ask';
        const text = `${tool}(${pattern === '/.*/' ? '*' : pattern})`;
        return permissionRule(PLAIN_TOOLS, decision, text, verdict.location);
      }),
  );
}

/** The editor's settings can name files of instructions for reviews, tests and commit messages. */
function instructionFiles(editor: DataNode): DataNode[] {
  const lists = editor.entries().filter(([key]) => /^github\.copilot\.chat\.\w+\.instructions$/.test(key));
  return lists.flatMap(([, list]) => list.items().map((item) => item.get('file')));
}

export function readSettings(files: Files, directory: string): AgentSettings {
  const hookFolder = childPath(directory, '.github/hooks');
  const hookFiles = files.children(hookFolder).filter((name) => name.endsWith('.json'));
  const editor = jsonIn(files, directory, '.vscode/settings.json');
  const written = hookFiles.map((name) => jsonIn(files, hookFolder, name));
  const isStrict = (source: DataNode) => looseJsonFlaws(files, source).length === 0;
  const hooksIn = (...sources: DataNode[]) =>
    sources
      .filter((source) => !isTrue(source.get('disableAllHooks')))
      .flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory));
  return {
    hooks: hooksIn(...written.filter(isStrict), jsonIn(files, directory, '.github/copilot/settings.json')),
    borrowedHooks: hooksIn(...[jsonIn(files, directory, '.claude/settings.json')].filter(isStrict)),
    flaws: [
      ...written.flatMap((source) => looseJsonFlaws(files, source)),
      ...(directory ? [] : setupFlaws(files)),
      ...missingFileFlaws(files, directory, instructionFiles(editor)),
    ],
    mcpServers: readMcpServers(jsonIn(files, directory, '.vscode/mcp.json').get('servers')),
    permissions: readApprovals(editor),
    modes: APPROVE_ALL.flatMap((key) => readMode(editor, [key], (on) => (on === 'true' ? 'prompts-off' : undefined))),
  };
}
