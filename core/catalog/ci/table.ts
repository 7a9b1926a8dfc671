import { aoneCi } from './aone.js';
import { azurePipelines } from './azure/reader.js';
import { bitbucketPipelines } from './bitbucket.js';
import { buildkite } from './buildkite.js';
import { circleci } from './circleci/reader.js';
import { forgejoActions, giteaActions, githubActions } from './github/reader.js';
import { gitlab } from './gitlab/reader.js';
import { jenkins } from './jenkins/reader.js';
import { travis } from './travis.js';
import type { CiReader } from './types.js';
import { drone, woodpecker } from './woodpecker.js';

export const CI_READERS: readonly CiReader[] = [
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
];
