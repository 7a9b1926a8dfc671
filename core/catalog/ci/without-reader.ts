import type { CiSystem } from './types.js';

/** Systems that can be recognised, and whose jobs are not read. */
export const SYSTEMS_WITHOUT_READER: readonly CiSystem[] = [
  { id: 'teamcity', title: 'TeamCity', files: ['.teamcity'], address: /\/statusIcon|shields\.io\/teamcity/ },
  { id: 'appveyor', title: 'AppVeyor', files: ['appveyor.yml', '.appveyor.yml'], address: /ci\.appveyor\.com\// },
  { id: 'cirrus', title: 'Cirrus CI', files: ['.cirrus.yml', '.cirrus.star'], address: /cirrus-ci\.com\/github\// },
  {
    id: 'prow',
    title: 'Prow',
    files: ['.prow.yaml', '.prow'],
    address: /\/\/prow\./,
    marker: { path: 'OWNERS', content: /^ {0,8}approvers:/m },
  },
  { id: 'buildbot', title: 'Buildbot', address: /\/\/buildbot\./ },
  { id: 'zuul', title: 'Zuul', files: ['.zuul.yaml', 'zuul.yaml', '.zuul.d', 'zuul.d'], address: /\/\/zuul\./ },
  { id: 'luci', title: 'LUCI', address: /\/\/ci\.chromium\.org/ },
  { id: 'concourse', title: 'Concourse', address: /\/api\/v1\/teams\/[\w-]{1,60}\/pipelines/ },
  { id: 'codebuild', title: 'AWS CodeBuild', files: ['buildspec.yml'] },
  { id: 'cloudbuild', title: 'Google Cloud Build', files: ['cloudbuild.yaml', 'cloudbuild.yml'] },
  { id: 'tekton', title: 'Tekton', files: ['.tekton'] },
  { id: 'bitrise', title: 'Bitrise', files: ['bitrise.yml'] },
];
