import { azureDevOps } from './azure-devops.js';
import { bitbucket } from './bitbucket.js';
import { bors } from './bors.js';
import { gitea } from './gitea.js';
import { github } from './github/host.js';
import { gitlab } from './gitlab.js';
import { mergify } from './mergify.js';
import { OTHER_HOSTS } from './others.js';
import type { Host } from './types.js';

/** Where nothing tells whose CODEOWNERS a file is, it is the first host's that reads it. */
export const HOSTS: readonly Host[] = [github, gitlab, bitbucket, azureDevOps, gitea, mergify, bors, ...OTHER_HOSTS];
