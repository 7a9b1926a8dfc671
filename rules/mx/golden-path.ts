import { countOf, defineRule } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'loop-engineering',
    docs: {
      description: 'Reports how many of the frontier’s top items were resolved by the next cycle.',
      details:
        'It speaks only in `fluency-lint mx`, and in a scan with `--mx`. No rate is good or bad. An item that was ' +
        'only suppressed, baselined, ignored, waived or turned off is a miss.',
    },
    messages: {
      measured: {
        message:
          'Of {{items}} in {{cycles}} over {{window}}: {{hits}} resolved, {{open}} open, {{silenced}} only silenced.',
        cost: 'A ranking that nobody follows routes no work.',
        repair: 'Start work from the frontier, and rank your own issues where it has the order wrong.',
      },
      noData: {
        message: 'The golden path hit rate has no data over {{window}}.',
        cost: 'Nobody can tell whether the top items are the ones that get done.',
        repair: 'Add what is missing. {{missing}}',
      },
    },
  },
  check({ facts, report }) {
    if (!facts.mx) return;
    const { window, missing, evidence, sampleSize, hits, misses, silenced, cycles } = facts.mx.goldenPathHitRate;
    if (missing) return report({ messageId: 'noData', data: { window, missing } });
    const sample = { items: countOf(sampleSize, 'top item'), cycles: countOf(cycles, 'cycle') };
    const data = { ...sample, window, hits, silenced, open: misses - silenced };
    report({ messageId: 'measured', grade: 'observed', evidence, data });
  },
});
