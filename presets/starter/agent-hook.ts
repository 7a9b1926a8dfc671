import type { Facts } from '../../core/facts/types.js';
import { installationOf, PROGRAM, TRUST } from './installation.js';

/** A package manager takes longer to start than the hook takes to answer, so the installed copy is named directly. */
const INSTALLED = `"$(git rev-parse --show-toplevel)/node_modules/.bin/${PROGRAM}"`;

/** How an agent starts the hook. It runs the repository's JavaScript only if `init` was trusted to. */
export function agentHookCommand(facts: Facts, trust: boolean): { command: string; thenDo: string[] } {
  const [manager] = installationOf(facts)?.program ?? [];
  // Yarn may keep its packages elsewhere, and its banner would spoil the answer.
  if (manager === 'yarn') return { command: `yarn run --silent ${PROGRAM} hook`, thenDo: [] };
  if (manager) return { command: `${INSTALLED} hook`, thenDo: [] };
  return {
    command: [PROGRAM, 'hook', ...(trust ? [TRUST] : [])].join(' '),
    thenDo: [`Have everyone install ${PROGRAM} on their PATH. Without it, an agent’s hook does nothing.`],
  };
}
