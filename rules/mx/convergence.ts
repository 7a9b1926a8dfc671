import { countOf, defineRule } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'loop-engineering',
    docs: {
      description: 'Reports how often one model family approves the work of another.',
      details:
        'It speaks only in `fluency-lint mx`, and in a scan with `--mx`. No rate is good or bad. A review counts ' +
        'when it gives a verdict, and the families of its author and its reviewer are known and differ.',
    },
    messages: {
      measured: {
        message:
          'Of {{reviews}} between families in {{window}}, {{approved}} approved and {{refused}} asked for changes.',
        cost: 'Where models disagree, a decision may be written down nowhere.',
        repair: 'Read the requests for changes, and put what they settle into the shared guidance.',
      },
      noData: {
        message: 'Cross-model convergence has no data over {{window}}.',
        cost: 'Nobody can tell whether different models read the guidance alike.',
        repair: 'Add what is missing. {{missing}}',
      },
    },
  },
  check({ facts, report }) {
    if (!facts.mx) return;
    const metric = facts.mx.crossModelConvergenceRate;
    const { window, missing, evidence, approvedCrossFamily: approved, requestChangesCrossFamily: refused } = metric;
    if (missing) return report({ messageId: 'noData', data: { window, missing } });
    const data = { window, approved, refused, reviews: countOf(metric.sampleSize, 'review') };
    report({ messageId: 'measured', grade: 'observed', evidence, data });
  },
});
