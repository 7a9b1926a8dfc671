import { childPath, joinPath } from '../../paths.js';
import { missingFileFlaws } from './formats/named-files.js';
import { readMode } from './formats/settings.js';
import type { AgentDefinition } from './types.js';

const CONFIG = '.aider.conf.yml';

export const aider: AgentDefinition = {
  id: 'aider',
  title: 'Aider',
  entrypoints: (files) =>
    files
      .yaml(CONFIG)
      .get('read')
      .strings()
      .flatMap((path) => joinPath('', path) ?? [])
      .map((path) => ({ path })),
  settings: (files, directory) => ({
    flaws: missingFileFlaws(files, directory, files.yaml(childPath(directory, CONFIG)).get('read').items()),
    modes: readMode(files.yaml(childPath(directory, CONFIG)), ['yes-always'], (value) =>
      ['true', 'yes'].includes(value) ? 'prompts-off' : undefined,
    ),
  }),
  commandLine: { commands: ['aider'] },
  marks: { commits: ['(aider)', 'aider@aider.chat', 'noreply@aider.chat'] },
};
