import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const mypy: Tool = {
  title: 'mypy',
  ecosystem: 'python',
  namesChecksOf: 'rule',
  rows: [does('type-check', 'mypy, dmypy run, stubtest, mypy.stubtest'), does('type-check', 'python/mypy')],
  settings: {
    check: 'mypy .',
    places: list('mypy.ini, .mypy.ini, pyproject.toml:tool.mypy, setup.cfg:mypy'),
  },
  suppression: {
    marker: '# type: ignore',
    pattern: /# ?type: ?ignore\b/,
    blanket: /type: ?ignore(?!\[)/,
    extensions: ['.py'],
    remedy: "Turn on mypy's `warn_unused_ignores`, or Pyright's `reportUnnecessaryTypeIgnoreComment`",
  },
  audits: { '# type: ignore': /warn.unused.ignores|ignore-without-code|^strict ?=|--strict\b/ },
  appears: { asBareCommand: true, inBaselineNames: true, inJunit: /^mypy$/ },
};
