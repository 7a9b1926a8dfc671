// Agents whose settings are not read.
import { scriptsAt } from './formats/cloud.js';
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
  { ...reading('amp', 'Amp', ['AGENT.md']), commandLine: { commands: ['amp'], promptFlags: ['-x', '--execute'] } },
  reading('crush', 'Crush', ['CRUSH.md']),
  { ...reading('goose', 'goose', ['.goosehints']), commandLine: { commands: ['goose run', 'goose session'] } },
  { ...reading('junie', 'Junie', ['.junie/guidelines.md']), ownFolders: ['.junie'] },
  {
    ...reading('qwen-code', 'Qwen Code', ['QWEN.md']),
    rootVariable: 'QWEN_PROJECT_DIR',
    commandLine: { commands: ['qwen'], actions: ['qwenlm/qwen-code-action'] },
  },
  { ...reading('roo-code', 'Roo Code', ['.roorules'], '.roo/rules'), ownFolders: ['.roo'] },
  { ...reading('kilo-code', 'Kilo Code', ['.kilocoderules'], '.kilocode/rules'), ownFolders: ['.kilocode'] },
  reading('warp', 'Warp', ['WARP.md']),
  reading('zed', 'Zed', ['.rules']),
  { id: 'continue', title: 'Continue', loadingUnknown: true, ownFolders: ['.continue'] },
  { id: 'devin', title: 'Devin', loadingUnknown: true, marks: { commits: ['devin-ai-integration[bot]'] } },
  {
    id: 'droid',
    title: 'Droid',
    loadingUnknown: true,
    rootVariable: 'FACTORY_PROJECT_DIR',
    commandLine: { commands: ['droid exec'], actions: ['factory-ai/droid-action'] },
  },
  {
    id: 'gitlab-duo',
    title: 'GitLab Duo',
    loadingUnknown: true,
    cloudSetup: (files) => ({ scripts: scriptsAt(files.yaml('.gitlab/duo/agent-config.yml').get('setup_script')) }),
  },
  {
    id: 'openhands',
    title: 'OpenHands',
    loadingUnknown: true,
    cloudSetup(files) {
      const location = { path: '.openhands/setup.sh', line: 1 };
      const text = files.text(location.path);
      return { scripts: text === undefined ? [] : [{ text, location, directory: '' }] };
    },
    commandLine: { commands: ['openhands'], actions: ['all-hands-ai/openhands-github-action'] },
  },
];
