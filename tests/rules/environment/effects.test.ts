import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import entry from '../../../rules/environment/entry/rule.js';
import runAndDoctor from '../../../rules/environment/run-and-doctor/rule.js';
import stateReset from '../../../rules/environment/state-reset/rule.js';

const tester = new RuleTester({ test });
const cases = (level, table) =>
  Object.entries<Record<string, string>>(table).map(([name, files]) => ({ name, files, level }));
const clean = (recipe, files = {}) => ({
  Makefile: `clean:\n\t${recipe}\n`,
  'app.py': '# There is nothing here.\nprint(1)\n',
  ...files,
});
const guide = (text) => ({ 'CONTRIBUTING.md': `# Contributing\n\n${text}\n`, '.gitignore': 'dist\n' });

tester.run('a clean command', stateReset, {
  levels: [
    ...cases(1, {
      'removes a name that nothing makes': clean('rm -f nothing'),
      'removes a glob that nothing makes': clean("find . -name '*.zzz' -delete"),
      'removes nothing, and says so': clean('rm -f nothing && echo nothing is left'),
      'removes what is only an address': clean('rm -f nothing', { 'app.py': 'client.get("/nothing")\n' }),
      'only looks': clean('ls && git status'),
      'is a dry run': clean('git clean -ndX'),
      'stops services that no file defines': clean('docker compose down -v'),
      'is forbidden': guide('Never run `git reset --hard` or `git clean -fdx`.'),
      'is in a list of what is forbidden': guide('Never run:\n\n- `git clean -fdx`'),
    }),
    ...cases(3, {
      'removes what is ignored': clean('rm -f ledger', { '.gitignore': '/ledger\n' }),
      'removes what a task writes': { Makefile: 'report:\n\tpython app.py > totals\nclean:\n\trm -f totals\n' },
      'removes what the program writes': clean('rm -f state.json', { 'app.py': 'open("state.json", "w")\n' }),
      'removes customary leftovers': clean("find . -name '*.pyc' -delete"),
      'removes what a variable names': clean('rm -rf $$OUTPUT'),
      'calls an unknown program too': clean('rm -f nothing && acme-scrub'),
      'is spelled out in a sentence': guide('To start again, run `git clean -fdX`.'),
      'is spelled out in a block': guide('To start again:\n\n```sh\ngit clean -fdX\n```'),
      'is a plain deletion of the output': guide('Run `rm -rf dist` to start again.'),
    }),
  ],
});

const LOCKED = {
  'package.json': '{ "name": "tally" }',
  'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": { "name": "tally" } } }',
  '.nvmrc': '22\n',
  'index.js': 'export const rate = 2;\n',
};
const container = (settings, files = {}) => ({
  ...LOCKED,
  '.devcontainer/devcontainer.json': JSON.stringify(settings),
  ...files,
});
const WITH_SCRIPT = { image: 'node:22', onCreateCommand: 'sh .devcontainer/create.sh' };
const CREATE = { '.devcontainer/create.sh': 'pip install -r requirements/dev.txt\n' };

const provider = (version) => ({
  'main.tf': 'resource "aws_s3_bucket" "logs" {}\n',
  'modules/net/main.tf': 'resource "aws_vpc" "main" {}\n',
  'versions.tf': `terraform {\n  required_version = ">= 1.9"\n  required_providers {\n    aws = {\n      source  = "hashicorp/aws"\n      version = "${version}"\n    }\n  }\n}\n`,
});
const firmware = (platform, library) => ({
  'platformio.ini': `[env:esp32]\nplatform = ${platform}\nlib_deps =\n  ${library} ; for settings\n  Wire\n`,
  'src/main.cpp': 'void setup() {}\n',
});

tester.run('an environment', entry, {
  levels: [
    {
      name: 'a container that stops at a missing file',
      files: container(WITH_SCRIPT, CREATE),
      level: 3,
      next: 'requirements/dev.txt',
    },
    {
      name: 'the same with the file',
      files: container(WITH_SCRIPT, { ...CREATE, 'requirements/dev.txt': 'ruff==0.6.0\n' }),
      level: 4,
    },
    {
      name: 'a broken container beside a sound definition',
      files: container(WITH_SCRIPT, { ...CREATE, 'mise.toml': '[tools]\nnode = "22"\n' }),
      level: 4,
      evidence: ['mise.toml'],
    },
    {
      name: 'Terraform with a range',
      files: provider('~> 5.0'),
      level: 2,
      next: '.terraform.lock.hcl',
      partial: false,
    },
    { name: 'Terraform with an exact version', files: provider('5.70.0'), level: 3 },
    {
      name: 'Terraform with a lockfile',
      files: { ...provider('~> 5.0'), '.terraform.lock.hcl': 'provider "hashicorp/aws" {\n}\n' },
      level: 3,
    },
    {
      name: 'Terraform that deploys a program',
      files: { ...LOCKED, 'infra/main.tf': 'provider "aws" {}\n' },
      level: 3,
    },
    {
      name: 'PlatformIO with a range',
      files: firmware('espressif32@6.9.0', 'bblanchon/ArduinoJson@^7.2.0'),
      level: 2,
      next: 'lib_deps',
    },
    {
      name: 'PlatformIO with exact versions',
      files: firmware('espressif32@6.9.0', 'bblanchon/ArduinoJson @ 7.2.0'),
      level: 3,
    },
  ],
});

tester.run('the commands', runAndDoctor, {
  levels: [
    { name: 'of Terraform', files: provider('~> 5.0'), level: 2 },
    {
      name: 'of Terraform, with a reset',
      files: { ...provider('~> 5.0'), ...guide('Run `git clean -fdX`.') },
      level: 3,
    },
    {
      name: 'of PlatformIO, with its clean',
      files: { ...firmware('atmelavr', 'Servo'), ...guide('Run `pio run -t clean`.') },
      level: 3,
    },
    { name: 'that only look', files: { Makefile: 'setup:\n\tls\nbuild:\n\tdate\ndoctor:\n\tpwd\n' }, level: 1 },
    {
      name: 'that stop at a missing file',
      files: { Makefile: 'setup:\n\tpip install -r requirements.txt\n' },
      level: 1,
    },
  ],
});

test.run();
