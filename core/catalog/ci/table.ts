import { aoneCi } from './aone.js';
import { azurePipelines } from './azure/reader.js';
import { bitbucketPipelines } from './bitbucket.js';
import { buildkite } from './buildkite.js';
import { circleci } from './circleci/system.js';
import { forgejoActions, giteaActions, githubActions } from './github/system.js';
import { gitlab } from './gitlab/reader.js';
import { jenkins } from './jenkins/reader.js';
import { semaphore } from './semaphore.js';
import { travis } from './travis.js';
import type { CiSystem } from './types.js';
import { SYSTEMS_WITHOUT_READER } from './without-reader.js';
import { drone, woodpecker } from './woodpecker.js';

export const CI_SYSTEMS: readonly CiSystem[] = [
  githubActions,
  giteaActions,
  forgejoActions,
  gitlab,
  circleci,
  jenkins,
  azurePipelines,
  buildkite,
  aoneCi,
  travis,
  bitbucketPipelines,
  woodpecker,
  drone,
  semaphore,
  ...SYSTEMS_WITHOUT_READER,
];
