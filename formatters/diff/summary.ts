import type { AgentChange, Diff, SideSummary, SubmetricChange } from '../../core/model/diff.js';
import type { Evidence } from '../../core/model/evidence.js';
import { countOf, listOf } from '../../core/text.js';
import { levelName, overrideText, signed } from '../text/plain.js';

/** Scores are rounded before they are subtracted, so the same change can differ by this much between agents. */
const ROUNDING = 0.15;

/** The sentence that a reader gets first. It names the agent that loses most, or else the one that gains most. */
export function headline(diff: Diff, subject: string): string {
  const most = mostConcerned(diff.agents);
  const { delta, because } = most ?? diff;
  if (delta) {
    const movement = `${delta < 0 ? 'lowers' : 'raises'} the ${most ? `${most.title} ` : ''}score`;
    return `${subject} ${movement} by ${Math.abs(delta).toFixed(1)}${because ? `, because ${because}` : '.'}`;
  }
  const { added, fixed } = diff.findings;
  const effects = [
    ...(diff.head.score === null ? [] : [`leaves the score at ${diff.head.score.toFixed(1)}`]),
    ...(added.length > 0 ? [`brings ${countOf(added.length, 'new finding')}`] : []),
    ...(fixed.length > 0 ? [`fixes ${countOf(fixed.length, 'finding')}`] : []),
  ];
  return `${subject} ${listOf(effects) || 'brings no new finding'}.`;
}

/** Whether the change moves anything that the diff reports, or fails its gate. */
export function hasNews({ delta, agents, changes, blockers, findings, settingsChanges, failures }: Diff): boolean {
  const moved = agents.filter((agent) => agent.delta !== 0 || agent.changes.length > 0);
  const lists = [moved, changes, blockers.added, blockers.lifted, findings.added, findings.fixed];
  return Boolean(delta) || [...lists, settingsChanges, failures].some((list) => list.length > 0);
}

/** Of those that fare alike, the first. */
function mostConcerned(agents: readonly AgentChange[]): AgentChange | undefined {
  const moved = agents.filter(({ delta }) => delta !== 0);
  const deltas = moved.map(({ delta }) => delta);
  const extreme = Math.min(...deltas) < 0 ? Math.min(...deltas) : Math.max(...deltas);
  return moved.find(({ delta }) => Math.abs(delta - extreme) < ROUNDING);
}

const isDrop = (from: number | null, to: number | null): boolean => from !== null && to !== null && to < from;

export const sideName = ({ commit }: SideSummary): string => commit?.slice(0, 7) ?? 'the work tree';

interface ScoreRow {
  title: string;
  from: string;
  to: string;
  delta: string;
}

/** The whole, each agent, and the capabilities that moved. */
export function scoreRows({ base, head, delta, agent, agents, capabilities }: Diff): ScoreRow[] {
  if (base.score === null || head.score === null) return [];
  const whole = { title: 'Overall', from: base.score, to: head.score, delta: delta ?? 0 };
  const rated = [...(agent ? [] : [{ ...whole, ladder: { from: base.level, to: head.level } }]), ...agents];
  return [
    ...rated.map(({ title, from, to, delta, ladder }) => ({
      title,
      from: `${from.toFixed(1)} (${levelName(ladder.from)})`,
      to: `${to.toFixed(1)} (${levelName(ladder.to)})`,
      delta: signed(delta),
    })),
    ...capabilities
      .filter(({ delta }) => delta !== 0)
      .map(({ title, from, to, delta }) => ({ title, from: from.toFixed(1), to: to.toFixed(1), delta: signed(delta) })),
  ];
}

export interface ShownChange {
  /** Such as `4.2 Gate strength: L4 → L2`. */
  label: string;
  because: string;
  evidence: { sign: 'Lost' | 'Gained' | 'Now'; item: Evidence }[];
  /** How much more was lost or gained. */
  omitted: number;
}

/** The changes for every agent, then those that only some agents see, then ceilings. */
export function shownChanges({ changes, agents, capabilities }: Diff, mostEvidence: number): ShownChange[] {
  const keyOf = ({ id, from, to }: SubmetricChange) => `${id} ${from} ${to}`;
  const groups = new Map(changes.map((change) => [keyOf(change), { change, titles: [] as string[] }]));
  const common = new Set(groups.keys());
  for (const { title, changes: own } of agents) {
    for (const change of own.filter((it) => !common.has(keyOf(it)))) {
      const group = groups.get(keyOf(change)) ?? { change, titles: [] };
      groups.set(keyOf(change), { ...group, titles: [...group.titles, title] });
    }
  }
  const forWhom = (titles: readonly string[]) => (titles.length > 0 ? `, for ${listOf(titles, 5)}` : '');
  const levels = [...groups.values()].map(({ change: { id, title, from, to, because, lost, gained }, titles }) => ({
    label: `${id} ${title}${forWhom(titles)}: ${levelName(from)} → ${levelName(to)}`,
    because,
    evidence: [
      ...lost.slice(0, mostEvidence).map((item) => ({ sign: 'Lost' as const, item })),
      // What holds up a lower level is no gain.
      ...gained.slice(0, mostEvidence).map((item) => ({ sign: isDrop(from, to) ? 'Now' : 'Gained', item }) as const),
    ],
    omitted: Math.max(0, lost.length - mostEvidence) + Math.max(0, gained.length - mostEvidence),
  }));
  const ceilings = capabilities.flatMap(({ title, from, to, because }) =>
    because ? { label: `${title}: ${from.toFixed(1)} → ${to.toFixed(1)}`, because, evidence: [], omitted: 0 } : [],
  );
  return [...levels, ...ceilings];
}

export function ladderLines({ base, head, blockers }: Diff): string[] {
  const movement = (head.level ?? 0) < (base.level ?? 0) ? 'falls' : 'rises';
  return [
    ...(base.level === head.level ? [] : [`The ladder level ${movement} from L${base.level} to L${head.level}.`]),
    ...blockers.added.map(({ id, cap, message }) => `New blocker \`${id}\`, which caps at L${cap}: ${message}`),
    ...blockers.lifted.map(({ id, cap }) => `The blocker \`${id}\`, which capped at L${cap}, is lifted.`),
  ];
}

export function asideLines({ suppressed, overrides }: Diff): string[] {
  const quiet = suppressed > 0 ? [`${countOf(suppressed, 'finding')} suppressed or in the baseline`] : [];
  return [...quiet, ...overrides.map(overrideText)];
}
