import { cite, directoryOf, type Facts, groupBy, type Problem, uniqueBy } from '../../../core/unstable.js';

type Flaw = Facts['agents']['flaws'][number];

/** The agent's own folder in the catalog words what it does, and the repair. */
export const flawMessage = (cost: string) => ({ message: '{{agent}} {{effect}}', cost, repair: '{{repair}}' });

/** The same wrong key tends to stand in every rule or subagent of a folder. */
const causeOf = ({ kind, subject, location: { path } }: Flaw): string =>
  `${kind} ${subject === 'setting' ? directoryOf(path) : path}`;

/** One problem for each kind of flaw in each file. */
export function flawProblems<Subject extends Flaw['subject']>(
  facts: Facts,
  ...subjects: Subject[]
): Problem<Subject>[] {
  return subjects.flatMap((subject) => {
    const flaws = facts.agents.flaws.filter((flaw) => flaw.subject === subject);
    return [...groupBy(flaws, causeOf).values()].map((group) => {
      const [{ agent, kind, location, effect, repair, suspected }] = group;
      const title = facts.agents.titleOf(agent);
      const own = group.filter((flaw) => flaw.agent === agent);
      return {
        messageId: subject,
        location,
        key: kind,
        data: { agent: title, effect, repair },
        evidence: uniqueBy(own, (flaw) => `${flaw.location.line} ${flaw.location.path}`).map((flaw) =>
          cite(flaw, `${title} ${flaw.effect}`),
        ),
        fix: own.find(({ fix }) => fix)?.fix,
        suspected,
      };
    });
  });
}
