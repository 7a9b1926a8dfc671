import { cite, defineRule } from '../../../core/unstable.js';
import { COMMAND_PLACES, ruleChecksIn } from '../shared/searches.js';
import { createUnusedTest } from './mentions.js';

const SETTINGS = '[project]\nname = "ledger"\n\n[tool.ruff.lint]\nselect = ["E", "F"]\n';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'test-surface',
    docs: {
      description: 'A linter that is configured is also run.',
      details:
        'Reports the settings of a linter, type checker or scanner that no task, script, hook, CI job or documented ' +
        'command runs. It leaves alone formatters and tools that editors run, tools that any script so much ' +
        'as names, and repositories where an unknown program, a linting service or CI kept elsewhere may run it.',
      examples: {
        failing: { 'pyproject.toml': SETTINGS },
        passing: { 'pyproject.toml': SETTINGS, Makefile: 'lint:\n\truff check .\n' },
      },
    },
    messages: {
      neverRun: {
        message: '{{tool}} is configured, but no command, hook or CI job in the repository runs it.',
        cost: 'An agent takes the settings for rules that are enforced, while violations pile up unseen.',
        repair: 'Run `{{command}}` from the check command and in CI, or delete the settings of {{tool}}.',
      },
    },
  },
  check(context) {
    const needingCommand = context.facts.checks.configured().filter(({ servesEditors }) => !servesEditors);
    if (needingCommand.length === 0) return;
    for (const tool of needingCommand.filter(createUnusedTest(context.facts))) {
      context.report({
        messageId: 'neverRun',
        data: { tool: tool.title, command: tool.command },
        location: tool.location,
        key: tool.title,
        search: ruleChecksIn(...COMMAND_PLACES, 'guidance'),
        evidence: [cite(tool, `${tool.title} is configured here.`)],
      });
    }
  },
});
