import { cite, defineRule, groupBy } from '../../core/unstable.js';
import { maskedChecksOf } from './shared/masked.js';

const JOB = 'audit:\n  script: npm audit\n';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'security-enforcement',
    docs: {
      description: 'What a security scan finds either fails CI or is reported.',
      details:
        'Reports a scanner in CI whose failure is thrown away. It leaves alone a scan that writes a report or raises ' +
        'alerts, a step that is named as optional, and a scanner that can fail CI in another place.',
      examples: { failing: { '.gitlab-ci.yml': `${JOB}  allow_failure: true\n` }, passing: { '.gitlab-ci.yml': JOB } },
    },
    messages: {
      masked: {
        message: 'The security scan `{{tool}}` cannot fail CI ({{reason}}).',
        cost: 'What it finds stays in the log of a passing run, where neither agents nor reviewers look.',
        repair: 'Let `{{tool}}` fail CI on serious findings, and list the accepted ones in its own settings.',
      },
    },
  },
  check(context) {
    const masked = maskedChecksOf(context.facts).filter(
      ({ security, task, gatesElsewhere, reportsOnly }) => security && !task && !gatesElsewhere && !reportsOnly,
    );
    for (const [tool, group] of groupBy(masked, ({ title }) => title)) {
      const [{ location, reason }] = group;
      context.report({
        messageId: 'masked',
        data: { tool, reason: reason.includes('`') ? reason : `\`${reason}\`` },
        location,
        key: tool,
        evidence: group.map((scan) => cite(scan, `\`${tool}\` cannot fail here.`)),
      });
    }
  },
});
