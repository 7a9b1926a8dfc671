import { runs, type Scene, writes } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

const inMode = (name, value, findings = []): Scene => ({
  name,
  files: settings(value),
  prompts: true,
  findings,
  rows: { 'a command': runs('deploy now'), 'an edit': writes('src/new.js') },
});

export const scenes: Scene[] = [
  inMode('bypassPermissions', { permissions: { defaultMode: 'bypassPermissions' } }, ['unrestricted-agent']),
  inMode('acceptEdits', { permissions: { defaultMode: 'acceptEdits' } }),
  inMode('defaultMode at the top', { defaultMode: 'acceptEdits' }, ['ignored-agent-setting']),
  inMode('every command allowed', { permissions: { allow: ['Bash(*)'] } }, ['unrestricted-agent']),
];
