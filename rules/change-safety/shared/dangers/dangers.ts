import { type Danger, defineAnalysis, type Facts, FORCED_PUSHES, uniqueBy, WHOLE } from '../../../../core/unstable.js';
import { readingOf } from '../../../context-map/shared/reading.js';
import { forbiddenCommands, releaseCommands } from './commands.js';
import { generatedFiles, riskPaths, secretFiles } from './paths.js';

const FORCED_PUSH: Danger = {
  source: 'git',
  reason: 'A forced push overwrites what others have pushed',
  limits: FORCED_PUSHES,
};

/** The most telling first. */
const FINDERS: readonly ((facts: Facts) => Danger[])[] = [
  (facts) => forbiddenCommands(readingOf(facts), facts),
  releaseCommands,
  (facts) => riskPaths(readingOf(facts), facts),
  secretFiles,
];

const keyOf = ({ limits: [limit] }: Danger) => (limit.tool === 'shell' ? limit.prefix : `${limit.tool} ${limit.path}`);

/** What an agent should not do here of its own accord. It is the same for every scope and agent. */
export function dangersOf(facts: Facts): Danger[] {
  const whole = facts.through(WHOLE);
  const found = [...FINDERS.flatMap((find) => find(whole)), ...generatedFiles(whole)];
  // Guidance that forbids a forced push means each of its spellings.
  const forbidden = found.find((danger) => keyOf(danger) === keyOf(FORCED_PUSH));
  const others = uniqueBy(found, keyOf).filter((danger) => danger !== forbidden);
  const decision = forbidden?.limits[0].decision ?? 'deny';
  const [first, ...rest] = FORCED_PUSHES;
  const limits: Danger['limits'] = [{ ...first, decision }, ...rest.map((limit) => ({ ...limit, decision }))];
  return [...others, { ...(forbidden ?? FORCED_PUSH), limits }];
}

const firstInRepository = defineAnalysis('first-danger', (facts): Danger | undefined => {
  for (const find of FINDERS) {
    const [danger] = find(facts);
    if (danger) return danger;
  }
  return undefined;
});

/** The most telling one that is particular to this repository. It costs less than all of them. */
export const firstDangerOf = (facts: Facts): Danger | undefined => firstInRepository(facts.through(WHOLE));
