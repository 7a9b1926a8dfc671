import { createRegistry } from '../../core/engine/registry.js';
import { scan } from '../../core/engine/scan.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { commit, createRepository } from './repository.js';

/** A repository with one commit for each set of files. */
export function repositoryWith(first, ...later) {
  const root = createRepository(first);
  for (const files of later) commit(root, files);
  return root;
}

/** One rule's findings in a work tree. */
export async function findingsAt(rule, root) {
  const registry = createRegistry([{ name: 'test', rules: { rule } }]);
  const outcomes = await scan({ snapshot: await openSnapshot({ root }), registry, rules: { 'test/rule': {} } });
  return outcomes.findings;
}

export const verdictsOf = (findings) =>
  findings.map(({ messageId, location, suspected }) => `${suspected ? 'note' : messageId} ${location.line}`);
