import { writer } from '../../../../core/catalog/agents/gemini-cli/writer.js';
import { loads, type Scene, unmodelled } from '../../suite/scene.js';
import { files, withAdditions, writtenGuards } from '../../written.js';

const guards = writtenGuards(writer);
const unattended = ['npm run deploy', 'a secret that asks', 'a folder that asks'].map((name) => [
  name,
  unmodelled(guards.rows[name], 'Where nobody can be asked, it refuses.'),
]);

export const scenes: Scene[] = [
  { ...guards, rows: { ...guards.rows, ...Object.fromEntries(unattended) } },
  {
    name: 'the pointer that init writes',
    files: withAdditions({ 'AGENTS.md': 'MARK\n', 'GEMINI.md': 'MARK\n' }, writer.pointer('AGENTS.md', files)),
    rows: { 'the shared instructions': loads('AGENTS.md'), 'its own instructions': loads('GEMINI.md') },
  },
];
