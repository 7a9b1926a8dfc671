import { does, formatter, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { dartAnalyze } from './dart-analyze.js';
import { dartFormat } from './dart-format.js';

export const DART: readonly ToolEntry[] = [
  dartAnalyze,
  dartFormat,

  testRunner('flutter drive, patrol test', { layer: 'end-to-end' }),
  testRunner('dart test, flutter test, dart run test, pub run test, very_good test', {
    filters: '--name, -n, --plain-name, -N',
  }),
  does('lint', 'melos analyze, dcm analyze, pana, dart run custom_lint'),
  ...formatter('melos format', '--set-exit-if-changed'),
  does('fix', 'dart fix'),
  does('api-check', 'dart-apitool diff'),
  does(
    'generate',
    'build_runner, dart run build_runner, dart pub run build_runner, flutter pub run build_runner, flutter gen-l10n',
  ),
  does('install', 'dart pub get, flutter pub get, pub get, melos bootstrap, melos bs'),
  does('build', 'dart compile, flutter build'),
  does('run', 'dart run, flutter run'),
  does('clean', 'flutter clean, melos clean'),
  does('doctor', 'flutter doctor'),
  does('publish', 'dart pub publish, flutter pub publish, pub publish, melos publish'),
];
