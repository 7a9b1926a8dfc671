import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const dartAnalyze: Tool = {
  title: 'dart analyze',
  rows: [
    does('lint', 'dart analyze, flutter analyze, dartanalyzer'),
    does('lint', 'invertase/github-action-dart-analyzer'),
  ],
  settings: {
    check: 'dart analyze',
    places: list('analysis_options.yaml'),
    runBy: list('analyze'),
    servesEditors: true,
  },
  hookIds: { 'dart analyze': ['dart-analyze', 'flutter-analyze'] },
};
