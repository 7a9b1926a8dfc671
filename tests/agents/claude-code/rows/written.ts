import { writer } from '../../../../core/catalog/agents/claude-code/writer.js';
import { loads, type Scene } from '../../suite/scene.js';
import { withAdditions, writtenGuards } from '../../written.js';

const pointerIn = (path: string): Scene => ({
  name: `the pointer that init writes in ${path}`,
  files: withAdditions(
    { 'AGENTS.md': 'MARK\n', [path]: '- Keep answers short.' },
    writer.pointer('AGENTS.md', { exists: (name) => name === path }),
  ),
  rows: { 'the shared instructions': loads('AGENTS.md') },
});

export const scenes: Scene[] = [writtenGuards(writer), pointerIn('CLAUDE.md'), pointerIn('.claude/CLAUDE.md')];
