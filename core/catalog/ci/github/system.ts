import type { CiReader } from '../types.js';
import { readWorkflows } from './reader.js';

const ROUTINE_ACTIONS = [
  /^actions\/(?:checkout|cache(?:\/\w+)?|(?:up|down)load-[\w-]*artifact|labeler|stale|create-github-app-token)$/,
  /^[\w-]+\/(?:setup-[\w-]+|action-setup|[\w-]+-toolchain|[\w-]+-cache|login-action|install-action)$/,
  /^(?:dorny\/paths-filter|tj-actions\/changed-files|step-security\/harden-runner)$/,
];

/** Gitea and Forgejo run the same workflows from folders of their own. */
const actionsIn = (folder: string): Omit<CiReader, 'id' | 'title'> => ({
  files: [`${folder}/workflows`, `${folder}/actions`],
  read: (files) => readWorkflows(files, `${folder}/workflows`),
  routineCalls: new RegExp(ROUTINE_ACTIONS.map(({ source }) => source).join('|'), 'i'),
  variablePrefixes: ['GITHUB_', 'RUNNER_', 'INPUT_'],
  checkoutVariables: ['GITHUB_WORKSPACE'],
  checkoutSpellings: [[/\$\{\{ {0,40}github\.workspace {0,40}\}\}/g, '${GITHUB_WORKSPACE}']],
  presenceVariable: 'GITHUB_ACTIONS',
  outputMarks: ['GITHUB_OUTPUT', '::set-output'],
  exportMarks: ['GITHUB_ENV'],
  outputRead: /\bsteps\.[\w-]{1,60}\.outputs\.([\w-]{1,60})/,
  stepStart: /^\s{0,40}- (?:name|run|uses|if|id):/,
  conditions: {
    'after-failure': [/\b(?:always|failure|cancelled)\(\)/],
    'follows-proposal': [/workflow_run\.event ?== ?'pull_request'/],
    'follows-success': [/workflow_run\.conclusion ?== ?'success'/],
    'only-in-copies': [/^(?:\$\{\{ ?)?github\.repository(?:_owner)? != '[^']*'/],
    'release-due': [
      /outputs\.[\w-]{0,30}(?:version|release|publish|tag|exists)/i,
      /(?:version|release|tag)[\w-]{0,30}\.outputs/i,
      /(?<!!)(?:startsWith|contains)\([\w.]{0,60}commit\.message/,
    ],
  },
  waitsOnlyForNeeds: true,
  grantsOpenTokens: true,
});

export const githubActions: CiReader = {
  ...actionsIn('.github'),
  id: 'github-actions',
  title: 'GitHub Actions',
  folder: /^github$/,
  checkApp: 'github-actions',
};
export const giteaActions: CiReader = { ...actionsIn('.gitea'), id: 'gitea-actions', title: 'Gitea Actions' };
export const forgejoActions: CiReader = { ...actionsIn('.forgejo'), id: 'forgejo-actions', title: 'Forgejo Actions' };
