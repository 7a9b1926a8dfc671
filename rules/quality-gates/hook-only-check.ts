import { cite, defineRule, type Facts, listOf, uniqueBy } from '../../core/unstable.js';
import { ruleChecksIn } from './shared/searches.js';

type RuleCheck = Facts['checks']['all'][number];

const HOOK = { '.husky/pre-commit': 'npx eslint .\n' };

/** Kinds of check whose absence from CI matters. Tidying whitespace in a hook is only a convenience. */
const WEIGHTY: RuleCheck['effects'] = ['lint', 'type-check', 'drift-check', 'architecture-check', 'api-check'];

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'merge-acceptance',
    docs: {
      description: 'The rules that a git hook checks are checked in CI too.',
      details:
        'Reports the linters, type checks and drift checks of committed git hooks when CI runs no check of the same ' +
        'kind. It is silent when some CI is defined elsewhere or cannot be followed, or pre-commit.ci runs the hooks.',
      examples: { failing: HOOK, passing: { ...HOOK, '.gitlab-ci.yml': 'lint:\n  script: npx eslint .\n' } },
    },
    messages: {
      hookOnly: {
        message: 'A git hook runs {{tools}}, but no CI job in the repository makes such a check.',
        cost: 'The rules do not hold for a clone without the hooks, as in a cloud agent, or after `--no-verify`.',
        repair: 'Run {{tools}} in CI on proposed changes, as well as in the git hook.',
      },
    },
  },
  check(context) {
    const { all } = context.facts.checks;
    const inCi = all.filter(({ command }) => command.origin === 'ci');
    const isBacked = (check: RuleCheck) =>
      inCi.some(
        ({ title, effects }) => title === check.title || effects.some((effect) => check.effects.includes(effect)),
      );
    const unbacked = all
      .filter(({ command }) => command.origin === 'git-hook')
      .filter(({ effects }) => inCi.length === 0 || effects.some((effect) => WEIGHTY.includes(effect)))
      .filter((check) => !isBacked(check));
    const checks = uniqueBy(unbacked, ({ title }) => title);
    const [first] = checks;
    if (!first) return;
    context.report({
      messageId: 'hookOnly',
      data: { tools: listOf(checks.map(({ title }) => `\`${title}\``)) },
      location: first.command.location,
      key: 'hooks',
      search: { ...ruleChecksIn('ci'), evenScripts: true },
      evidence: checks.map((check) => cite(check, `\`${check.title}\` runs in a git hook.`)),
    });
  },
});
