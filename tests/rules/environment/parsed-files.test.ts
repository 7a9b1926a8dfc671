import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import brokenSetup from '../../../rules/environment/broken-setup.js';
import conflictingToolchain from '../../../rules/environment/conflicting-toolchain/rule.js';
import interactiveSetup from '../../../rules/environment/interactive-setup/rule.js';
import silentSetupFailure from '../../../rules/environment/silent-setup-failure/rule.js';
import undeclaredRequirement from '../../../rules/environment/undeclared-requirement.js';

const tester = new RuleTester({ test });
const cases = (make, texts) => Object.entries(texts).map(([name, text]) => ({ name, files: make(text) }));
const failing = (make, messageId, texts) =>
  Object.entries(texts).map(([name, [text, line]]) => ({ name, files: make(text), findings: [{ messageId, line }] }));

const container = (body) => ({
  '.devcontainer/devcontainer.json': '{ "build": { "dockerfile": "Dockerfile" } }\n',
  '.devcontainer/Dockerfile': `FROM alpine:3\n${body}\n`,
  '.devcontainer/motd': 'Welcome\n',
});

tester.run('environment/broken-setup', brokenSetup, {
  valid: cases(container, {
    'a line of a here-document': 'RUN tee /load.sql <<SQL\nCOPY orders FROM stdin;\nSQL',
    'a continued line': 'RUN echo \\\nADD sugar slowly',
    'a copied here-document': 'COPY <<TEXT /etc/issue\nno such file\nTEXT',
    'another image': 'COPY --link --from=busybox bin/wget /bin/',
    'a trigger for later builds': 'ONBUILD COPY app /app',
    'flags before a file that is there': 'COPY --chmod=644 \\\n  motd /etc/',
  }),
  invalid: failing(container, 'missing', {
    'a continued instruction': ['COPY motd \\\n  profile \\\n  /etc/', 2],
    'the list form': ['COPY ["my profile", "/etc/"]', 2],
    'a FROM in a here-document starts no stage': ['RUN psql <<SQL\nSELECT 1\nFROM orders;\nSQL\nCOPY profile /etc/', 6],
    'Windows line endings': ['RUN true\r\nCOPY motd \\\r\n  profile /etc/\r', 3],
  }),
});

const image = (text) => ({ 'package.json': '{ "name": "app", "engines": { "node": ">=22" } }\n', Dockerfile: text });

tester.run('environment/conflicting-toolchain', conflictingToolchain, {
  valid: cases(image, { 'a Dockerfile that is only written': 'FROM alpine\nRUN cat >old <<END\nFROM node:16\nEND\n' }),
  invalid: failing(image, 'runtime', { 'an image after a flag': ['FROM --platform=linux/amd64 node:16\n', 1] }),
});

const setup = (body) => ({ 'bin/setup': `#!/bin/bash\n${body}\nbundle install\n` });

tester.run('environment/interactive-setup', interactiveSetup, {
  valid: cases(setup, {
    'a script that is only written': 'cat >ask.sh <<END\nread -p "Name: " NAME\nEND',
    'a string of several lines': 'HELP="Now\nread -r is used\n"',
    'a group that reads a file': '{ true\nread -r NAME\n} <names.txt',
    'the end of a pipe': 'whoami |\nread -r NAME',
    'after a test on the line above': '[ -f .env ] ||\nread -p "Key: " KEY',
    'a function that nothing calls': 'main() {\n  read -p "Name: " NAME\n}',
    'a function that is called in a branch': 'ask() {\n  read -p "Key: " KEY\n}\n[ -f .env ] || ask',
    'a timeout': 'read -rt 5 NAME',
  }),
  invalid: failing(setup, 'prompts', {
    'after a question on the same line': ['printf "Name: " && read -r NAME', 2],
    'a function that is always called': ['ask() {\n  read -p "Key: " KEY\n}\nask', 3],
    'after a here-document that says return': ['cat <<END\nPress return\nEND\nread -r', 5],
  }),
});

tester.run('environment/silent-setup-failure', silentSetupFailure, {
  valid: cases(setup, {
    'a script that is only written': 'tee check.sh <<END\n[ -f .env ] || exit 1\nEND',
    'a subshell whose failure is explained': '(\n  [ -f .env ] || exit 1\n) || echo "Copy .env.example first"',
    'a message of several lines': 'echo "Looking for\nyour settings"\n[ -f .env ] || exit 1',
    'a program that keeps its errors': 'psql -c "select 1" 2>&1 >/dev/null || exit 1',
  }),
  invalid: failing(setup, 'silent', {
    'then on its own line': ['if [[ ! -f .env ]]\nthen\n  exit 2\nfi', 2],
    'a continued line': ['pg_isready >/dev/null 2>&1 ||\n  exit 1', 2],
  }),
});

const program = (body) => ({ 'app.py': `import os\n${body}\n` });

tester.run('environment/undeclared-requirement', undeclaredRequirement, {
  valid: cases(program, {
    'a docstring': '"""Set up with\nkey = os.environ["SHOP_API_KEY"]\n"""',
    'a caught error': 'try:\n    KEY = os.environ["SHOP_API_KEY"]\nexcept KeyError:\n    KEY = None',
    "a request's environment": 'def handle(environ):\n    return environ["HTTP_X_TOKEN"]',
    'a second choice': 'REGION = os.getenv("AREA") or os.environ["SHOP_REGION"]',
    'a lambda': 'region = lambda: os.environ["SHOP_REGION"]',
  }),
  invalid: failing(program, 'variable', {
    'inside a statement of several lines': ['SETTINGS = {\n    "region": os.environ["SHOP_REGION"],\n}', 3],
    'in the body of a class': ['class Settings:\r\n\r\n\r\n    region = os.environ["SHOP_REGION"]', 5],
  }),
});

test.run();
