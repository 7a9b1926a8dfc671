import { createRegistry } from '../../core/engine/registry.js';
import { openFacts } from '../../core/engine/scan.js';
import { openSnapshot } from '../../core/snapshot/open.js';

/** The facts that a rule would see in a repository made of `files`. */
export async function factsOf(files, { scope = '', agent = undefined, plugins = [] } = {}) {
  const snapshot = await openSnapshot({ files });
  return openFacts({ snapshot, registry: createRegistry(plugins) }).view({ scope, agent }).facts;
}

/** The facts that a rule would see in a folder on disk. */
export async function factsAt(root) {
  const snapshot = await openSnapshot({ root });
  return openFacts({ snapshot, registry: createRegistry([]) }).view().facts;
}
