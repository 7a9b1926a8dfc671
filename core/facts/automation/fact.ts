import { overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';
import { readCalls } from './calls.js';
import { readPlaybooks } from './playbooks.js';
import type { Automation } from './types.js';

export const automation: FactDefinition<Automation> = {
  read: ({ facts }) => ({ ...readCalls(facts), playbooks: readPlaybooks(facts) }),
  narrow: ({ jobs, scripts, playbooks }, { scope, agent }) => ({
    jobs,
    scripts: scripts.filter(({ run }) => overlaps(run.directory, scope)),
    playbooks: playbooks.filter(
      ({ directory, agents }) => overlaps(directory, scope) && (agent === undefined || agents.includes(agent)),
    ),
  }),
};
