import { agentOfAccount, modelFamilyOf } from '../../core/catalog/agents/marks.js';
import type { MxPolicy } from '../../core/model/mx.js';

export interface Families {
  /** Whether an account is a known or a configured agent. */
  isAgent(account: string): boolean;
  /** Of an account or an agent. A person may be called Claude, so a name alone says nothing. */
  ofAccount(account: string): string | undefined;
  /** Of what a recorded event names, which can also be a model or a family. */
  ofNamed(name: string): string | undefined;
}

export function createFamilies({ families }: Pick<MxPolicy, 'families'>): Families {
  const known = new Map(Object.entries(families).map(([name, family]) => [name.toLowerCase(), family.toLowerCase()]));
  const ofAccount = (account: string) => known.get(account.toLowerCase()) ?? known.get(agentOfAccount(account) ?? '');
  const names = new Set(known.values());
  return {
    isAgent: (account) => known.has(account.toLowerCase()) || agentOfAccount(account) !== undefined,
    ofAccount,
    ofNamed: (name) => ofAccount(name) ?? (names.has(name.toLowerCase()) ? name.toLowerCase() : modelFamilyOf(name)),
  };
}
