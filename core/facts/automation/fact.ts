import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';
import { commandedWorkflows } from './commanded.js';
import { instructedWorkflows } from './instructed.js';
import type { Automation } from './types.js';

export const automation: FactDefinition<Automation> = {
  read(context) {
    const lexicon = lexiconOf(context.knowledge.vocabularies);
    return { workflows: [...commandedWorkflows(context, lexicon), ...instructedWorkflows(context, lexicon)] };
  },
  narrow: ({ workflows }, { scope, agent }) => ({
    workflows: workflows.filter(
      ({ directory, agents }) =>
        overlaps(directory, scope) && (agent === undefined || (agents?.includes(agent) ?? true)),
    ),
  }),
};
