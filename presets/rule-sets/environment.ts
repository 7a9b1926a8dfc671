import brokenSetup from '../../rules/environment/broken-setup.js';
import conflictingToolchain from '../../rules/environment/conflicting-toolchain/rule.js';
import entry from '../../rules/environment/entry/rule.js';
import interactiveSetup from '../../rules/environment/interactive-setup/rule.js';
import runAndDoctor from '../../rules/environment/run-and-doctor/rule.js';
import silentSetupFailure from '../../rules/environment/silent-setup-failure/rule.js';
import stateReset from '../../rules/environment/state-reset/rule.js';
import unboundedResource from '../../rules/environment/unbounded-resource.js';
import undeclaredRequirement from '../../rules/environment/undeclared-requirement.js';
import type { RuleSet } from './types.js';

export const environment: RuleSet = {
  'environment/entry': [entry, 'info'],
  'environment/run-and-doctor': [runAndDoctor, 'info'],
  'environment/state-reset': [stateReset, 'info'],
  'environment/broken-setup': [brokenSetup, 'warn'],
  'environment/conflicting-toolchain': [conflictingToolchain, 'warn'],
  'environment/interactive-setup': [interactiveSetup, 'info'],
  'environment/silent-setup-failure': [silentSetupFailure, 'info'],
  'environment/undeclared-requirement': [undeclaredRequirement, 'info'],
  'environment/unbounded-resource': [unboundedResource, 'info'],
};
