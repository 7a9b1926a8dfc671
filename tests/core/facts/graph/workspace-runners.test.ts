import { test } from 'uvu';
import { lines, manifest, runnerTests } from './support.js';

const runner = runnerTests(test);

runner(
  'Vite+',
  { 'package.json': manifest({ lint: 'vp run lint:js', 'lint:js': 'eslint .' }) },
  {
    'vp run lint': ['eslint .'],
    'vpx playwright test': ['playwright test'],
    'vp test': ['vp test'],
    'vp run from-settings': ['opaque from-settings'],
  },
);

runner(
  'Pixi',
  {
    'pixi.toml': lines(
      '[environments.checks.tasks]',
      'lint = "ruff check"',
      'all = { depends-on = ["lint", { task = "unit" }] }',
      '[target.unix.tasks]',
      'unit = "pytest"',
      'lint = "flake8"',
    ),
  },
  { 'pixi run all': ['ruff check', 'pytest'] },
);

const MELOS = [
  'scripts:',
  '  lint: melos exec -c 1 -- "dart analyze"',
  '  unit: { exec: dart test }',
  '  all: { steps: [lint, dart format .] }',
];

runner(
  'Melos',
  { 'melos.yaml': lines(...MELOS) },
  {
    'melos run all --no-select': ['dart analyze', 'dart format .'],
    'melos unit': ['dart test'],
    'melos bootstrap': ['melos bootstrap'],
  },
);

runner(
  'Melos in the manifest',
  { 'pubspec.yaml': lines('name: shop', 'melos:', ...MELOS.map((line) => `  ${line}`)) },
  { 'melos run unit': ['dart test'] },
);

test.run();
