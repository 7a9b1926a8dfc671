import { defineRule, listOf } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    auditsSuppressions: true,
    capability: 'quality-gates',
    family: 'artifact-enforcement',
    docs: {
      description: 'Each comment that silences this linter gives a reason, names real rules, and is still needed.',
      details: 'A comment without a reason silences nothing. One for a rule that is off is not called unused.',
      examples: {
        failing: { 'AGENTS.md': '# Shop\n\n<!-- fluency-lint-disable-next-line -->\nRun the tests.\n' },
        passing: { 'AGENTS.md': '# Shop\n\nRun the tests.\n' },
      },
    },
    messages: {
      noReason: {
        message: 'This suppression gives no reason, so it silences nothing.',
        cost: 'Nobody can tell later whether the exception still holds.',
        repair: 'Add ` -- ` and the reason after the rule ids of the suppression comment.',
      },
      unknownRule: {
        message: 'This suppression names {{rules}}, and there is no such rule.',
        cost: 'It silences nothing, though it seems to.',
        repair: 'Correct {{rules}} in the suppression comment, or remove the comment.',
      },
      unused: {
        message: 'This suppression silences nothing.',
        cost: 'It will hide the next real finding at this place.',
        repair: 'Remove the suppression comment that silences nothing.',
      },
    },
  },
  check({ suppressions, report }) {
    for (const { location, ruleIds, reason, unknown, unused } of suppressions) {
      const place = { location, key: ruleIds.join() };
      if (reason === undefined) report({ ...place, messageId: 'noReason' });
      else if (unknown.length > 0)
        report({ ...place, messageId: 'unknownRule', data: { rules: listOf(unknown.map((id) => `\`${id}\``)) } });
      else if (unused) report({ ...place, messageId: 'unused' });
    }
  },
});
