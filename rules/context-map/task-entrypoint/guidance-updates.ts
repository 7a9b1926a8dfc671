import { citeLatest, type Evidence, type Facts, once, WHOLE } from '../../../core/unstable.js';

/** Guidance was changed in the course of an agent's work. */
export function guidanceUpdatesOf(facts: Facts): Evidence[] {
  const { records, files } = facts;
  // A README changes with the product. The other documents are there for agents.
  const forAgents = once(() => facts.through(WHOLE).guidance.documents.filter(({ kind }) => kind !== 'readme'));
  const isGuidance = (edited: string) => forAgents().some(({ path }) => path === (files.resolve(edited) ?? edited));
  return [
    ...citeLatest(
      records.of('guidance-edit').filter(({ path }) => isGuidance(path)),
      ({ path }) => `${path} was updated during an agent's work`,
    ),
    ...citeLatest(
      records.of('pull-request').filter(({ agents, paths }) => agents.length > 0 && paths.some(isGuidance)),
      ({ number, paths }) => `An agent's work in #${number} updated ${paths.find(isGuidance)}`,
    ),
  ];
}
