import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { Flaw } from '../flaws.js';
import { readHooks } from '../formats/hooks.js';
import { jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import { byteOrderMarkFlaws, trailingCommaFlaws } from '../formats/strict-json.js';
import type { AgentSettings } from '../types.js';
import { HOOKS } from './hooks.js';
import { readPolicies } from './policy-files.js';
import { POLICY_ADVICE, readToolLists } from './tool-lists.js';

export const SETTINGS = '.gemini/settings.json';

/** Keys that once stood at the top, and where each is now. */
const MOVED_KEYS = {
  contextFileName: 'context.fileName',
  excludeTools: 'tools.exclude',
  coreTools: 'tools.core',
  sandbox: 'tools.sandbox',
};
const FATAL = 'does not start';

const sandboxEffect = (value: string) => (value === 'false' ? 'no-sandbox' : 'sandbox');

function ignoredKeys(settings: DataNode): Flaw[] {
  const ignoring = (node: DataNode, kind: string, effect: string, repair: string): Flaw[] =>
    node.exists ? [{ subject: 'setting', kind, location: node.location, effect, repair }] : [];
  // A key that asks for nothing, or that stands in both places, loses nothing.
  const moved = Object.entries(MOVED_KEYS).filter(([old, now]) => {
    const isEmpty = settings
      .get(old)
      .strings()
      .every((value) => ['false', 'GEMINI.md'].includes(value));
    return !isEmpty && !settings.get(...now.split('.')).exists;
  });
  const mode = settings.get('general', 'defaultApprovalMode');
  const onlyByFlag = 'takes the mode `yolo` only from its command line, and keeps its prompts.';
  return [
    ...moved.flatMap(([old, now]) =>
      ignoring(
        settings.get(old),
        old,
        `no longer reads \`${old}\` at the top of its settings.`,
        `Move it to \`${now}\`.`,
      ),
    ),
    ...ignoring(settings.get('permissions', 'deny'), 'permissions', 'has no `permissions.deny`.', POLICY_ADVICE),
    ...(mode.value === 'yolo' ? ignoring(mode, 'mode', onlyByFlag, 'Remove the setting.') : []),
  ];
}

function readOwnHooks(settings: DataNode, directory: string): AgentSettings['hooks'] {
  if (settings.get('hooksConfig', 'enabled').value === false) return [];
  const disabled = settings.get('hooksConfig', 'disabled').strings();
  const nameOf = (handler: DataNode) => handler.get('name').string() ?? handler.get('command').string() ?? '';
  return readHooks(
    settings.get('hooks'),
    { ...HOOKS, isOff: (handler) => disabled.includes(nameOf(handler)) },
    directory,
  );
}

export function readSettings(files: Files, directory: string): AgentSettings {
  const settings = jsonIn(files, directory, SETTINGS);
  const fatal = [...trailingCommaFlaws(files, settings, FATAL), ...byteOrderMarkFlaws(files, settings, FATAL)];
  if (fatal.length > 0) return { flaws: fatal };
  const policies = readPolicies(files, settings, directory);
  return {
    hooks: readOwnHooks(settings, directory),
    mcpServers: readMcpServers(settings.get('mcpServers')),
    permissions: [...policies.flatMap(({ permissions = [] }) => permissions), ...readToolLists(settings.get('tools'))],
    modes: [
      ...readMode(settings, ['tools', 'sandbox'], sandboxEffect),
      ...readMode(settings, ['tools', 'sandbox', 'enabled'], sandboxEffect),
      ...readMode(settings, ['security', 'toolSandboxing'], sandboxEffect),
      ...readMode(settings, ['general', 'defaultApprovalMode'], (mode) => (mode === 'yolo' ? undefined : 'prompts')),
    ],
    flaws: [...ignoredKeys(settings), ...policies.flatMap(({ flaws = [] }) => flaws)],
  };
}
