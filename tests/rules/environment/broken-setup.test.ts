import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/broken-setup.js';

const container = (settings) => ({ '.devcontainer/devcontainer.json': JSON.stringify({ image: 'a', ...settings }) });
const COMPOSE = { 'compose.yml': 'services:\n  app:\n    build: .\n' };
const missing = (name, files, path, includes) => ({
  name,
  files,
  findings: [{ messageId: 'missing', path, includes }],
});

new RuleTester({ test }).run('environment/broken-setup', rule, {
  valid: [
    {
      name: 'a file that inline code fetches',
      files: { 'bin/setup': `#!/bin/sh\nphp -r "copy(getenv('FROM'), 'get.php');"\nphp get.php\n` },
    },
    { name: 'a script in the image', files: container({ postCreateCommand: '/usr/local/bin/prepare.sh' }) },
    { name: 'built output', files: { ...COMPOSE, Dockerfile: 'FROM a\nCOPY dist /app\n', '.gitignore': 'dist\n' } },
    { name: 'a glob', files: { ...COMPOSE, Dockerfile: 'FROM a\nCOPY --chown=a yarn.lock* ./\n' } },
    { name: 'exported first', files: { Makefile: 'setup:\n\tuv export -o r.txt\n\tpip install -r r.txt\n' } },
    { name: 'guarded', files: { 'bin/setup': '#!/bin/sh\nif [ -f r.txt ]; then pip install -r r.txt; fi\n' } },
    { name: 'an optional script', files: container({ postCreateCommand: '[ -f local.sh ] && sh local.sh || true' }) },
    {
      name: 'a script in a branch',
      files: { 'bin/setup': '#!/bin/sh\nif [ -f own.sh ]; then . ./own.sh; fi\nmake\n', Makefile: 'a:\n\tcc a.c\n' },
    },
    {
      name: 'a fresh virtual environment',
      files: container({ postCreateCommand: 'python -m venv env && env/bin/pip install a' }),
    },
    {
      name: 'a downloaded script',
      files: container({ postCreateCommand: 'curl -O https://example.com/a.sh && sh a.sh' }),
    },
    { name: 'in an example', files: { 'examples/a/compose.yml': COMPOSE['compose.yml'] } },
  ],
  invalid: [
    missing(
      'a lifecycle script',
      container({ postCreateCommand: 'bash .devcontainer/up.sh' }),
      '.devcontainer/devcontainer.json',
      'up.sh',
    ),
    missing(
      'a compose file',
      container({ dockerComposeFile: ['../compose.yml'] }),
      '.devcontainer/devcontainer.json',
      'compose.yml',
    ),
    missing(
      'requirements behind a script',
      { ...container({ onCreateCommand: 'sh up.sh' }), 'up.sh': 'pip install -r dev.txt\n' },
      'up.sh',
      'dev.txt',
    ),
    missing('a Dockerfile', COMPOSE, 'compose.yml', 'Dockerfile'),
    missing('a copied file', { ...COMPOSE, Dockerfile: 'FROM a\nCOPY yarn.lock ./\n' }, 'Dockerfile', 'yarn.lock'),
    missing('a template', { Makefile: 'setup:\n\tcp .env.example .env\n' }, 'Makefile', '.env.example'),
    missing(
      "a cloud agent's task",
      { '.cursor/environment.json': '{ "install": "make deps" }', Makefile: 'all:\n\tcc a.c\n' },
      '.cursor/environment.json',
      'deps',
    ),
  ],
});

test.run();
