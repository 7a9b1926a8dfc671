import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/broken-mcp-server/rule.js';
import { json } from '../../support/agent-settings.js';

const serving = (name, notes, files = {}) => ({
  name,
  files: { '.mcp.json': json({ mcpServers: { notes } }), ...files },
});
const found = (messageId, testCase) => ({ ...testCase, findings: [{ messageId }] });
const node = (...args) => ({ command: 'node', args });
const bearing = (token) => ({ url: 'https://example.com/mcp', headers: { Authorization: `Bearer ${token}` } });
const RANDOM = 'q7Zt4Kx9Lm2Vb8Nc5Rd3Wf6Hy';

new RuleTester({ test }).run('broken-mcp-server', rule, {
  valid: [
    serving("a container's home folder", node('/home/node/notes.js')),
    serving('a home folder inside an image', {
      command: 'docker',
      args: ['run', '-v', './notes:/home/app/notes', 'notes'],
    }),
    serving('a home folder by its variable', node('${HOME}/notes.js')),
    serving('a script that is built', node('dist/notes.js'), { '.gitignore': 'dist\n' }),
    serving('a script in its own folder', { ...node('src/notes.js'), cwd: 'tools' }),
    serving('a script of a package', node('node_modules/notes/cli.js')),
    serving('a token from a variable', bearing('${NOTES_TOKEN}')),
    serving('a placeholder', {
      ...node('--stdio'),
      env: { GITHUB_TOKEN: `ghp_${'x'.repeat(36)}`, API_KEY: 'your-key' },
    }),
    serving('a password for a local database', node('--url', 'postgres://app:app@localhost/app')),
    serving('an id that is no secret', { ...node('--stdio'), env: { PROJECT_ID: RANDOM } }),
  ],
  invalid: [
    found('personal', serving('a home folder on Windows', node('C:\\Users\\name\\notes.js'))),
    found(
      'personal',
      serving('a mounted home folder', { command: 'docker', args: ['run', '-v', '/Users/name/a:/a', 'notes'] }),
    ),
    found('missing', serving('a missing script', node('./tools/notes.js'))),
    found('token', serving('a token in a header', bearing(RANDOM))),
    found('token', serving('a token in an argument', node('--api-key', RANDOM))),
  ],
});

test.run();
