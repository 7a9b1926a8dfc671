import type { CiReader } from '../types.js';
import { readCircleCi } from './reader.js';

export const circleci: CiReader = {
  id: 'circleci',
  title: 'CircleCI',
  files: ['.circleci'],
  read: readCircleCi,
  folder: /^circleci$/,
  address: /circleci\.com\/(?:gh|bb|status-badge)\//,
  borrows: 'orb',
  routineCalls: /^circleci\/[\w-]+\/(?:install[\w-]*|setup|notify|(?:load|save|restore)-cache)$/,
  variablePrefixes: ['CIRCLE_'],
  checkoutVariables: ['CIRCLE_WORKING_DIRECTORY'],
};
