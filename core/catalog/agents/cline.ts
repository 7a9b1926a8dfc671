import { childPath } from '../../paths.js';
import { AGENTS_MD, isFilled, skillsIn } from './formats/settings.js';
import type { AgentDefinition, GuardEvent } from './types.js';

const HOOK_FOLDER = '.clinerules/hooks';
const CANCEL = { exit: 'none', decisions: [{ key: 'cancel', values: ['true'] }] } as const;

/** A hook is a script that is named after its event. */
const EVENTS = new Map<string, GuardEvent | undefined>([
  ['PreToolUse', { stage: 'tool', ...CANCEL }],
  ['UserPromptSubmit', { stage: 'prompt', ...CANCEL }],
  ['TaskStart', { stage: 'prompt', ...CANCEL }],
  ['PostToolUse', undefined],
  ['TaskResume', undefined],
  ['TaskCancel', undefined],
  ['TaskComplete', undefined],
]);

export const cline: AgentDefinition = {
  id: 'cline',
  title: 'Cline',
  ownFolders: ['.clinerules', '.cline'],
  entrypoints: [AGENTS_MD, { path: '.clinerules' }],
  folders: [
    // These two lie inside the rules folder, and the first source that sees a file decides what it is.
    { path: '.clinerules/workflows', kind: 'command' },
    ...skillsIn('.clinerules/skills', '.cline/skills'),
    { path: '.clinerules', kind: 'rule', loading: (rule) => (isFilled(rule.get('paths')) ? 'by-path' : 'always') },
  ],
  settings: (files, directory) => ({
    hooks: [...EVENTS].flatMap(([event, guard]) => {
      const command = `${HOOK_FOLDER}/${event}`;
      const location = { path: childPath(directory, command), line: 1 };
      if (files.text(location.path) === undefined) return [];
      return [{ event, guard, location, script: { text: `./${command}`, location, directory } }];
    }),
  }),
  commandLine: { commands: ['cline'] },
};
