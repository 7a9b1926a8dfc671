import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, levelOf } from '../support/cli.js';
import { createFolder, createRepository, git } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const WORKFLOW = '.github/workflows/ci.yml';
const range = (count) => Array.from({ length: count }, (_, index) => index);

/** The caps are far above what a scan needs. They only turn a hang or a blow-up into a failure. */
function scanCapped(root, ...args) {
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    ['--max-old-space-size=400', CLI, root, '--json', ...args],
    {
      encoding: 'utf8',
      timeout: 120_000,
      maxBuffer: 1 << 26,
    },
  );
  assert.ok(status === 0 || status === 1, `${error ?? ''} exit ${status}: ${stderr.slice(0, 500)}`);
  return JSON.parse(stdout);
}

const causeFor = (report, path) => report.diagnostics.find((diagnostic) => diagnostic.path === path)?.message ?? '';
const aliasBomb = ['a0: &a0 [x, x]', ...range(40).map((n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)].join('\n');

const REFUSED = {
  'an alias bomb': [WORKFLOW, `${TIDY[WORKFLOW]}${aliasBomb}`, 'alias'],
  'an alias that holds itself': [WORKFLOW, `${TIDY[WORKFLOW]}a: &a [*a]`, 'YAML'],
  'YAML nested 100,000 deep': [WORKFLOW, `${TIDY[WORKFLOW]}a: ${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'YAML'],
  'JSON nested 100,000 deep': ['package.json', `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'deeper'],
  'TOML nested 100,000 deep': ['pyproject.toml', `a = ${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'TOML'],
  'XML nested 100,000 deep': ['pom.xml', '<a>'.repeat(100_000), 'deeper'],
  'a guide of 50 MB': ['AGENTS.md', TIDY['AGENTS.md'].repeat(200_000), 'limit'],
  'a line of a megabyte': ['AGENTS.md', `${TIDY['AGENTS.md']}${'*_'.repeat(500_000)}`, 'line is over the limit'],
  'binary data under a text name': ['AGENTS.md', Buffer.from(range(4096).map((n) => (n * n) % 251)), 'binary'],
  'a link to itself': ['AGENTS.md', { symlink: 'AGENTS.md' }, 'loops'],
};
for (const [name, [path, content, cause]] of Object.entries(REFUSED)) {
  test(`${name} is a diagnostic, and earns nothing`, () => {
    const report = scanCapped(createFolder({ ...TIDY, [path]: content }));
    assert.match(causeFor(report, path), cause);
    const credited = report.submetrics.filter(
      ({ level, evidence }) => level > 2 && evidence.some((item) => item.path === path),
    );
    assert.equal(
      credited.map(({ id }) => id),
      [],
    );
  });
}

test('lines just under the limit leave the other levels alone', () => {
  const units = ['a', ' ', '`a/', '[a](', '*_', '$(', '- ', '@a/', '.'];
  const lines = Object.fromEntries(
    units.map((unit, index) => [`area${index}/AGENTS.md`, `x${unit.repeat(99_000 / unit.length)}!\n`]),
  );
  const scripts = {
    Makefile: `test:\n\techo ${'a '.repeat(49_000)}\n`,
    'scripts/check.sh': `#!/bin/sh\n${'$('.repeat(49_000)}\n`,
  };
  assert.is(levelOf(scanCapped(createFolder({ ...TIDY, ...lines, ...scripts })), '4.2'), 4);
});

/** Each of 40 layers calls the next twice, and the last calls the first. */
const layers = (write) => range(40).map((n) => write(n, (n + 1) % 40));
const layerFiles = (write) => Object.fromEntries(layers(write));
const uses = (next) => `{ uses: ./.github/workflows/w${next}.yml }`;

const CIRCLES = {
  'package scripts': {
    'tool/package.json': JSON.stringify({
      scripts: layerFiles((n, next) => [`s${n}`, `npm run s${next} -- a && npm run s${next} -- b`]),
    }),
  },
  'Make targets and variables': {
    Makefile:
      layers((n, next) => `V${n} = $(V${next}) $(V${next})\nt${n}: t${next}\n\t$(MAKE) t${next} A=$(V0)\n`).join('') +
      'include Makefile\n',
  },
  'shell scripts and functions': layerFiles((n, next) => [
    `scripts/s${n}.sh`,
    `#!/bin/sh\nf() { f; f; }\nf\nscripts/s${next}.sh "$@" a\n. scripts/s${next}.sh "$@" b\n`,
  ]),
  'shell variables': { 'scripts/check.sh': `#!/bin/sh\nA=x\n${'A="$A $A"\n'.repeat(60)}$A\n` },
  'guide imports': {
    'CLAUDE.md': '@g0.md\n',
    ...layerFiles((n, next) => [`g${n}.md`, `@g${next}.md\n@./g${next}.md\n`]),
  },
  'reusable workflows': layerFiles((n, next) => [
    `.github/workflows/w${n}.yml`,
    `on: [pull_request, workflow_call]\njobs:\n  a: ${uses(next)}\n  b: ${uses(next)}\n`,
  ]),
  'composite actions': {
    '.github/workflows/a.yml': 'on: pull_request\njobs: { a: { steps: [{ uses: ./a0 }] } }',
    ...layerFiles((n, next) => [
      `a${n}/action.yml`,
      `runs: { using: composite, steps: [{ uses: ./a${next} }, { uses: ./a${next} }] }`,
    ]),
  },
  'GitLab includes, extends and references': {
    '.gitlab-ci.yml': 'include: [{ local: g0.yml }]\njob: { extends: .t0 }\n',
    ...layerFiles((n, next) => [
      `g${n}.yml`,
      `include: [{ local: g${next}.yml }, { local: g${next}.yml }]\n.t${n}:\n  extends: [.t${next}, .t${next}]\n  script: [!reference [.t${next}, script], !reference [.t${next}, script]]\n`,
    ]),
  },
  'CircleCI commands': {
    '.circleci/config.yml': `jobs: { a: { steps: [c0] } }\nworkflows: { w: { jobs: [a] } }\ncommands:\n${layers((n, next) => `  c${n}: { steps: [c${next}, c${next}] }\n`).join('')}`,
  },
  'Azure templates': {
    'azure-pipelines.yml': 'steps: [{ template: t0.yml }]',
    ...layerFiles((n, next) => [`t${n}.yml`, `steps: [{ template: t${next}.yml }, { template: t${next}.yml }]`]),
  },
};
for (const [name, files] of Object.entries(CIRCLES)) {
  test(`${name} that fan out in a circle end`, () =>
    assert.is(levelOf(scanCapped(createFolder({ ...TIDY, ...files })), '4.2'), 4));
}

test('presets that fan out are applied once each', () => {
  const presets = range(40).map((n) => [
    `p${n}.yaml`,
    n < 39 ? `extends: [./p${n + 1}.yaml, ./p${n + 1}.yaml]` : 'scoring: false',
  ]);
  assert.is(
    scanCapped(createFolder({ ...Object.fromEntries(presets), '.fluencyrc': 'extends: ./p0.yaml' })).score,
    null,
  );
});

test('keys that objects inherit are keys like any other', () => {
  const names = ['__proto__', 'constructor', 'toString', 'hasOwnProperty'];
  const each = (write) => names.map(write).join('\n');
  const files = {
    'tool/package.json': `{ "scripts": { ${names.map((name) => `"${name}": "${name} $${name}"`)} } }`,
    '.github/workflows/odd.yml': `on: { pull_request: {}, __proto__: {} }\njobs:\n${each((name) => `  ${name}: { needs: ${name}, steps: [{ run: ${name}, shell: ${name} }, { uses: ${name} }] }`)}`,
    '.claude/settings.json': `{ "hooks": { ${names.map((name) => `"${name}": [{ "hooks": [{ "type": "${name}" }] }]`)} } }`,
    '.gitlab-ci.yml': each((name) => `${name}: { extends: ${name}, script: [make ${name}] }`),
    Makefile: each((name) => `${name}:\n\t$(${name}) npm run ${name}`),
    ...Object.fromEntries(
      names.map((name) => [`${name}/AGENTS.md`, `\`\`\`${name}\n${name}\n\`\`\`\nSee \`${name}/a.${name}\`.`]),
    ),
  };
  assert.is(levelOf(scanCapped(createFolder({ ...TIDY, ...files })), '4.2'), 4);
});

if (process.platform === 'linux') {
  test('a named pipe is never waited for', () => {
    const root = createRepository(TIDY);
    rmSync(join(root, 'AGENTS.md'));
    spawnSync('mkfifo', ['AGENTS.md', 'CLAUDE.md'], { cwd: root });
    assert.match(causeFor(scanCapped(root), 'AGENTS.md'), 'not a regular file');
  });

  test('file names with newlines, leading dashes and invalid UTF-8 change nothing', () => {
    const root = createRepository(TIDY);
    const { score } = scanCapped(root);
    for (const name of ['a\nb.txt', '--output=x.txt', '-rf']) writeFileSync(join(root, name), 'x');
    writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from([0xff, 0xfe]), Buffer.from('.txt')]), 'x');
    git(root, 'add', '--all');
    assert.equal([scanCapped(root).score, scanCapped(root, '--staged').score], [score, score]);
  });
}

test.run();
