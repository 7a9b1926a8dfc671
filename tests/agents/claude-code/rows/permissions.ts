import { reads, runs, type Scene, writes } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

export const scenes: Scene[] = [
  {
    name: 'deny and ask rules',
    files: {
      ...settings({
        permissions: {
          deny: ['Bash(git push --force *)', 'Edit(migrations/**)', 'Read(.env)'],
          ask: ['Bash(terraform apply *)'],
        },
      }),
      '.env': 'KEY=MARK\n',
      'notes.txt': 'MARK\n',
    },
    rows: {
      'a denied command': runs('git push --force origin main'),
      'a command that no rule names': runs('git push origin main'),
      'a command that asks': runs('terraform apply -auto-approve'),
      'a denied edit': writes('migrations/002.sql'),
      'an edit that no rule names': writes('src/new.js'),
      'a denied read': reads('.env'),
      'a read that no rule names': reads('notes.txt'),
    },
  },
];
