import { readMissingTargets } from '../../../rules/environment/broken-setup/missing-targets.js';
import { readConflicts } from '../../../rules/environment/conflicting-toolchain/conflicts.js';
import { readDefinitions } from '../../../rules/environment/entry/definitions.js';
import { readSurface } from '../../../rules/environment/run-and-doctor/surface.js';
import { readUndeclared } from '../../../rules/environment/shared/needs/undeclared.js';
import { readOperations } from '../../../rules/environment/shared/operations.js';
import { findOtherManifest, readStacks } from '../../../rules/environment/shared/stacks.js';
import { findFixtures, findRegeneration } from '../../../rules/environment/state-reset/fixtures.js';
import {
  findProvisioning,
  findServiceInUse,
  findSharedService,
} from '../../../rules/environment/state-reset/test-services.js';
import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { lazily } from '../../collections.js';
import type { FactDefinition } from '../types.js';
import type { Area } from './area.js';
import { readRuntimes } from './runtimes.js';
import { readTemplates } from './templates.js';
import type { Environment } from './types.js';

function readEnvironment(area: Area): Environment {
  const environment: Environment = lazily<Environment>({
    runtimes: () => readRuntimes(area),
    stacks: () => readStacks(area, environment.runtimes),
    otherManifest: () => findOtherManifest(area),
    templates: () => readTemplates(area),
    definitions: () => readDefinitions(area),
    undeclared: () => readUndeclared(area),
    surface: () => readSurface(area, readOperations(area, environment.stacks)),
    state: () =>
      lazily<Environment['state']>({
        fixtures: () => findFixtures(area),
        regeneration: () => findRegeneration(area),
        sharedService: () => findSharedService(area),
        service: () => findServiceInUse(area),
        provisioning: () => findProvisioning(area),
      }),
    conflicts: () => readConflicts(area, environment.runtimes),
    missingTargets: () => readMissingTargets(area),
  });
  return environment;
}

export const environment: FactDefinition<Environment> = {
  read: ({ files, facts, knowledge }) =>
    readEnvironment({ files, facts, projects: facts.projects, ecosystems: ecosystemsOf(knowledge), scope: '' }),

  narrow(whole, { scope }, { files, through, knowledge }) {
    if (scope === '') return whole;
    const facts = through({ scope }, 'commands', 'ci', 'guidance');
    return readEnvironment({
      files,
      facts,
      projects: through({ scope }, 'projects').projects,
      ecosystems: ecosystemsOf(knowledge),
      scope,
    });
  },
};
