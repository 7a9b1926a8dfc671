import { countOf, defineRule, excerpt, listOf } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'loop-engineering',
    docs: {
      description: 'Reports how many friction tickets agents file for each session.',
      details:
        'It speaks only in `fluency-lint mx`, and in a scan with `--mx`. No ratio is good or bad. Sessions with no ' +
        'friction on record are flagged, since an agent that meets none is rarer than one that reports none.',
    },
    messages: {
      measured: {
        message: 'Agents filed {{tickets}} in {{sessions}} over {{window}}.',
        cost: 'Each ticket names something that slowed an agent, and will slow the next.',
        repair: 'Work the tickets into the guidance and the tools.',
      },
      possibleSuppression: {
        message: 'Possible suppression: no friction is on record for {{silent}} of {{sessions}} ({{ids}}).',
        cost: 'Friction that nobody reports is never removed.',
        repair: 'Tell agents in their instructions where to file what slowed them down.',
      },
      noData: {
        message: 'Friction tickets per session has no data over {{window}}.',
        cost: 'Nobody can tell whether agents report what slows them down.',
        repair: 'Add what is missing. {{missing}}',
      },
    },
  },
  check({ facts, report }) {
    if (!facts.mx) return;
    const metric = facts.mx.frictionTicketsRatio;
    const { window, missing, evidence, sessionsWithoutFriction: silent } = metric;
    const sessions = countOf(metric.sampleSize, 'session');
    if (missing) {
      report({ messageId: 'noData', data: { window, missing } });
    } else {
      const tickets = countOf(metric.tickets ?? 0, 'friction ticket');
      report({ messageId: 'measured', grade: 'observed', evidence, data: { window, tickets, sessions } });
    }
    if (silent === 0) return;
    const latest = metric.flaggedSessions.slice(-3).map((id) => excerpt(id, 40));
    const ids = listOf(silent > latest.length ? [...latest, `${silent - latest.length} more`] : latest, 4);
    report({ messageId: 'possibleSuppression', grade: 'observed', evidence, data: { silent, sessions, ids } });
  },
});
