import { cite, defineRule, excerpt } from '../../../core/unstable.js';
import { entrypointsOf } from '../shared/entrypoints.js';
import { readingOf } from '../shared/reading.js';
import { namesLoop } from './loop.js';

const PROJECT = { Makefile: 'test:\n\tpytest\n', 'tests/test_sum.py': 'def test_sum():\n    assert add(1, 1) == 2\n' };

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    docs: {
      description: 'Agent instructions say how to check a change.',
      details:
        'A command that builds, tests or lints counts wherever an agent meets it: in an entrypoint, in what that ' +
        'imports or links to, in a rule or in a nested agent file. A repository with no check to name is left alone.',
      examples: {
        failing: { ...PROJECT, 'AGENTS.md': 'Write clear code, and test it.\n' },
        passing: { ...PROJECT, 'AGENTS.md': 'Write clear code. Run `make test` until it passes.\n' },
      },
    },
    messages: {
      noLoop: {
        message: '{{path}} gives agents no command that builds or checks their work.',
        cost: 'An agent can follow every instruction and still hand over a change that it never ran.',
        repair:
          'Tell agents to run `{{command}}`{{place}} after a change, and to repair what fails before they finish.',
      },
    },
  },
  check(context) {
    const { commands } = context.facts;
    const entrypoints = entrypointsOf(context.facts);
    const [first] = entrypoints;
    if (!first || entrypoints.some((entrypoint) => namesLoop(readingOf(context.facts), entrypoint))) return;

    const runs = [...commands.runs('test'), ...commands.runs('lint', 'type-check')];
    const available = runs.filter(({ local, command }) => local && !command.text.includes('\n'));
    const check = available.find(({ command }) => command.origin === 'task') ?? available[0];
    if (!check) return;
    const { text, directory } = check.command;
    context.report({
      messageId: 'noLoop',
      location: first.location,
      key: 'loop',
      data: { path: first.location.path, command: excerpt(text), place: directory ? ` in ${directory}` : '' },
      evidence: [cite(check, `\`${excerpt(text)}\` is available, and agents are not told.`)],
    });
  },
});
