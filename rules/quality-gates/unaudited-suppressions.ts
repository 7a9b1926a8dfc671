import { cite, defineRule } from '../../core/unstable.js';
import { suppressionsOf } from './shared/suppressions.js';

/** A small repository shows the habit before it reaches the minimum. */
const HABIT = { comments: 3, filesForEach: 10 };

const repository = (rules: string) => ({
  'pyproject.toml': `[project]\nname = "ledger"\n\n[tool.ruff.lint]\nselect = [${rules}]\n`,
  Makefile: 'lint:\n\truff check .\n',
  'ledger/__init__.py': 'import os  # noqa\n'.repeat(10),
});

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'security-enforcement',
    docs: {
      description: 'Comments that silence a check are themselves checked.',
      details:
        'Counts comments such as `eslint-disable`, `@ts-ignore`, `# noqa`, `# type: ignore` and `//nolint` in the ' +
        'source, for the tools that really run, and reports them when no setting rejects stale or blanket ones. ' +
        'A comment that names its rule is a deliberate exception, and counts only with `includeNamed`. In a small ' +
        'repository three comments are enough, when there is one for every ten source files. ' +
        'Tests and generated files are left out. In a large repository an even sample of the files is opened.',
      examples: { failing: repository('"F"'), passing: repository('"F", "RUF100"') },
    },
    schema: {
      minimum: { type: 'integer', minimum: 1, description: 'How many comments of one kind make a finding.' },
      includeNamed: { type: 'boolean', description: 'Also count comments that name the rule they silence.' },
    },
    defaultOptions: { minimum: 10, includeNamed: false },
    messages: {
      unaudited: {
        message:
          'The source has at least {{count}} `{{marker}}` comments{{kind}}, and no setting was found that audits them.',
        cost: 'An agent can silence a check in place of meeting it, and the comment outlives its reason.',
        repair: '{{remedy}}.',
      },
    },
  },
  check(context) {
    const { minimum, includeNamed } = context.options;
    const habit = Math.max(HABIT.comments, context.facts.projects.sourceFiles.length / HABIT.filesForEach);
    for (const style of suppressionsOf(context.facts)) {
      if (style.audit) continue;
      const { marker, remedy } = style;
      const places = includeNamed ? style.places : style.blanket;
      if (places.length < Math.min(minimum, habit)) continue;
      context.report({
        messageId: 'unaudited',
        data: { count: places.length, marker, remedy, kind: includeNamed ? '' : ' that name no rule' },
        location: places[0],
        key: marker,
        evidence: places.map((location) => cite({ location }, `\`${marker}\` silences a check.`)),
      });
    }
  },
});
