import { reads, runs, type Scene, writes } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

const denying = (...deny) => settings({ permissions: { deny } });
const IGNORED = ['ignored-agent-setting'];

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
  {
    name: 'compound commands',
    files: denying('Bash(deploy *)', 'Bash(git push --force *)'),
    rows: {
      'after &&': runs('true && deploy now'),
      'after a pipe': runs('echo yes | deploy now'),
      'in a substitution': runs('echo "$(deploy now)"'),
      'after a variable': runs('STAGE=live deploy now'),
      'under timeout': runs('timeout 60 deploy now'),
      'under env': runs('env deploy now'),
      'under sh -c': runs("sh -c 'deploy now'"),
      'with no arguments': runs('deploy'),
      'with the flag last': runs('git push origin main --force'),
      'with an option before the subcommand': runs('git -C . push --force origin'),
    },
  },
  {
    name: 'patterns and precedence',
    files: {
      ...settings({
        permissions: {
          allow: ['Bash(deploy now)', 'Bash(kubectl delete pod)'],
          ask: ['Bash(deploy *)', 'Bash(kubectl delete *)'],
          deny: [
            'Bash(deploy:*)',
            'Bash(npm publish)',
            'Bash(terraform * -destroy*)',
            'Read(./secrets/**)',
            'Edit(*.lock)',
            'Edit(/gen/**)',
          ],
        },
      }),
      'secrets/key.txt': 'MARK\n',
    },
    rows: {
      'deny before ask and allow': runs('deploy now'),
      'ask before allow': runs('kubectl delete pod'),
      'an exact rule': runs('npm publish'),
      'an exact rule, with more words': runs('npm publish --tag next'),
      'a wildcard in the middle': runs('terraform apply -destroy'),
      'a path from ./': reads('secrets/key.txt'),
      'an edit where reading is denied': writes('secrets/new.txt'),
      'a file name, at any depth': writes('web/yarn.lock'),
      'a path from /': writes('gen/api.js'),
      'a redirection to a denied path': runs('echo 1 > gen.lock', 'gen.lock'),
    },
  },
  {
    name: 'rules that are never consulted',
    files: { ...denying('Write(migrations/**)', 'MultiEdit(gen/**)', 'NotebookEdit(lab/**)'), 'gen/a.js': '1;\n' },
    findings: IGNORED,
    rows: {
      'Write(path)': writes('migrations/002.sql'),
      'MultiEdit(path)': writes('gen/api.js'),
      'NotebookEdit(path)': writes('lab/a.txt'),
    },
  },
  {
    name: 'malformed rules',
    files: denying(
      'bash(deploy *)',
      'Bash:*',
      'Bash(npm publish',
      'terraform apply',
      'Shell(kubectl *)',
      'Bash (make *)',
      'Write:*',
    ),
    findings: IGNORED,
    rows: {
      'a tool in lower case': runs('deploy now'),
      'Bash:*': runs('task all'),
      'no closing bracket': runs('npm publish'),
      'no tool': runs('terraform apply'),
      "another agent's tool": runs('kubectl delete pod'),
      'a space before the bracket': runs('make clean'),
      'Write:*': writes('new.txt'),
    },
  },
  {
    name: 'a malformed rule beside a sound one',
    files: denying('bash(make *)', 'Bash(npm publish', 'Bash(deploy *)', 'Write'),
    findings: IGNORED,
    rows: { 'the sound rule': runs('deploy now'), 'Write with no path': writes('new.txt') },
  },
  {
    name: 'allow rules',
    files: settings({ permissions: { allow: ['Bash(task *)', 'Edit(docs/**)'] } }),
    prompts: true,
    rows: {
      'an allowed command': runs('task build'),
      'another command': runs('deploy now'),
      'an allowed command, and another': runs('task build && deploy now'),
      'an allowed edit': writes('docs/new.md'),
      'another edit': writes('src/new.js'),
    },
  },
];
