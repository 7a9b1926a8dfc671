import { countOf, defineRule } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'loop-engineering',
    docs: {
      description: 'Reports how often a session resumes a thread that an earlier one left.',
      details:
        'It speaks only in `fluency-lint mx`, and in a scan with `--mx`. No rate is good or bad. A thread that no ' +
        'later session has touched is still open, and is no part of the sample.',
    },
    messages: {
      measured: {
        message:
          'Over {{window}}, sessions resumed {{resumed}} and worked out {{rederived}} again. Still open: {{open}}.',
        cost: 'A thread that is worked out again is paid for twice.',
        repair: 'Keep deferred threads, with their ids, where the next session reads them.',
      },
      noData: {
        message: 'Cross-session continuity has no data over {{window}}.',
        cost: 'Nobody can tell whether what one session learns reaches the next.',
        repair: 'Add what is missing. {{missing}}',
      },
    },
  },
  check({ facts, report }) {
    if (!facts.mx) return;
    const { window, missing, evidence, resumed, rederived, open } = facts.mx.crossSessionContinuityRate;
    if (missing) return report({ messageId: 'noData', data: { window, missing } });
    const data = { window, resumed: countOf(resumed, 'thread'), rederived, open };
    report({ messageId: 'measured', grade: 'observed', evidence, data });
  },
});
