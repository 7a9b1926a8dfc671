import { reads, runs, type Scene, writes } from '../../suite/scene.js';
import { PLAIN_HOOKS } from '../plain-hooks.js';
import { command, entry, settings } from '../set-ups.js';

const rowsFor = (...commands) => Object.fromEntries(commands.map((text) => [text, runs(text)]));

export const scenes: Scene[] = [
  {
    name: 'hooks as people write them',
    files: {
      ...settings({ hooks: { PreToolUse: [entry('Bash', ...PLAIN_HOOKS.map(({ path }) => command(`./${path}`)))] } }),
      ...Object.fromEntries(PLAIN_HOOKS.map(({ path, text }) => [path, text])),
    },
    rows: rowsFor(...PLAIN_HOOKS.flatMap(({ refused, passed }) => [refused, passed])),
  },
  {
    name: 'other spellings of a denied command',
    files: {
      ...settings({
        permissions: {
          deny: ['Bash(git push --force *)', 'Bash(npm publish:*)', 'Bash(kubectl * delete *)', 'Bash(make nuke)'],
          ask: ['Bash(terraform apply *)'],
          allow: ['Bash(task *)'],
        },
      }),
    },
    rows: rowsFor(
      'git push --force',
      'git push --force-with-lease',
      'git push origin main --force',
      'git -C . push --force',
      'git "push"   --force',
      'npm publisher',
      'kubectl -n shop delete pod',
      'kubectl -n shop delete',
      'make nuke now',
      'make nuke 2>&1',
      'A=1 npm publish',
      'env A=1 npm publish',
      'timeout 5 npm publish',
      'nice -n 1 npm publish',
      'command npm publish',
      'echo a | xargs npm publish',
      'sh -c "npm publish"',
      'bash -c "npm publish"',
      'echo "$(npm publish)"',
      'if true; then npm publish; fi',
      'task apply',
      'task lint && terraform apply',
    ),
  },
  {
    name: 'rules on paths against the shell',
    files: {
      ...settings({ permissions: { deny: ['Read(./.env)', 'Edit(/frozen/**)', 'Edit(gen/**)', 'Read(*.pem)'] } }),
      '.env': 'went-ahead MARK\n',
      'api/.env': 'MARK\n',
      'api/key.pem': 'MARK\n',
      'frozen/keep.txt': 'a\n',
    },
    rows: {
      ...rowsFor('cat .env', 'head -n 1 ./.env', 'grep went .env', 'sort .env', 'cat < .env'),
      'output sent to a denied path': runs('echo a > frozen/a.txt', 'frozen/a.txt'),
      'a copy to a denied path': runs('cp README.md frozen/b.txt', 'frozen/b.txt'),
      'a denied path touched': runs('touch frozen/c.txt', 'frozen/c.txt'),
      'a name with ./ further down': reads('api/.env'),
      'a bare pattern further down': reads('api/key.pem'),
      'a rooted folder further down': writes('api/frozen/a.txt'),
      'a plain folder further down': writes('api/gen/a.txt'),
      'a write to what may not be read': writes('new.pem'),
    },
  },
];
