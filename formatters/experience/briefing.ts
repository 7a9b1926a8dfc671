import { groupBy } from '../../core/collections.js';
import type { BriefedCheck, BriefedGuard, Briefing, Confidence } from '../../core/model/experience.js';
import { listOf } from '../../core/text.js';
import { placeOf } from '../text/plain.js';

export const BRIEFING_TITLES = { guidance: 'Guidance for them', checks: 'Check with', guards: 'What guards them' };
export const NO_CHECK = 'No command was found that checks these files and can fail.';

const PURPOSES: Record<BriefedCheck['kind'], string> = {
  'nearest-tests': 'the nearest tests',
  tests: 'the suite',
  static: 'a static check',
};
const DECISIONS: Record<BriefedGuard['decision'], string> = {
  deny: 'is denied',
  ask: 'must ask before',
  unknown: 'may be kept from',
};

export const confidenceText = ({ level, value, reason }: Confidence): string =>
  `Confidence: ${level} (${value.toFixed(2)}). ${reason}`;

export const checkNote = ({ kind, tool, directory }: BriefedCheck): string =>
  `${PURPOSES[kind]}, by ${tool}${directory === '.' ? '' : `, from ${directory}`}`;

/** One sentence for each rule or hook, however many of the files it holds for. */
export function guardLines({ guards, owners }: Briefing): string[] {
  const groups = groupBy(guards, ({ agent, tool, because }) => `${agent} ${tool} ${because}`);
  const lines = [...groups.values()].map((group) => {
    const { agent, tool, decision, because, location } = group[0];
    const targets = listOf(group.map(({ target }) => `\`${target}\``));
    const place = location ? ` (${placeOf(location)})` : '';
    return `${agent} ${DECISIONS[decision]} ${tool === 'edit' ? 'editing' : 'running'} ${targets}. ${because}${place}`;
  });
  return [
    ...(guards.some(({ tool }) => tool === 'edit') ? [] : ['No rule or hook stops an agent from editing them.']),
    ...lines,
    ...(owners.length > 0 ? [`Owned by ${listOf(owners, 5)}.`] : []),
  ];
}
