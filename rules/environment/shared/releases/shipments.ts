// What a release ships, as far as names and tools tell.

import {
  asksForSnapshot,
  baseName,
  hasWord,
  imagesOf,
  namesProduction,
  shipsDocumentation,
  type ToolRun,
} from '../../../../core/unstable.js';
import type { ReleasePath } from './types.js';

const DOCUMENTATION_WORDS = [
  ...['doc', 'docs', 'documentation', 'website', 'site', 'pages', 'blog'],
  ...['storybook', 'javadoc', 'book', 'playground', 'coverage', 'report', 'reports'],
];
/** Channels that hand users a build which is not a release. */
const CHANNEL_WORDS = ['snapshot', 'snapshots', 'nightly', 'nightlies', 'canary', 'edge', 'tip', 'unstable'];
const SNAPSHOT_WORDS = [
  ...CHANNEL_WORDS,
  ...['preview', 'previews', 'prerelease', 'experimental', 'staging', 'dev', 'development', 'devcontainer', 'local'],
  ...['test', 'tests', 'testpypi', 'e2e', 'benchmark', 'bench', 'demo', 'example', 'examples', 'cache'],
];
/** An image that is named for the pipeline which uses it. */
const PIPELINE_IMAGE_WORDS = ['ci', 'e2e', 'test', 'devcontainer'];
const PLACEHOLDER = /\$\{[^}]{0,120}\}|\$\w{1,120}/g;
/** "Test and release" still releases. */
const TESTS_FIRST = /\b(?:build[-_ ])?test[-_, ]{1,2}(?=and|&|build|push|publish|deploy|release)/i;
/** As in "Publish to pub.dev". */
const DEV_DOMAIN = /(?<=[a-z])\.dev(?![\w.])/gi;

function isSnapshotImage(image: string): boolean {
  const [name = '', tag = ''] = baseName(image.replace(PLACEHOLDER, '')).split(':');
  return hasWord(name, PIPELINE_IMAGE_WORDS) || hasWord(tag, [...CHANNEL_WORDS, ...PIPELINE_IMAGE_WORDS, 'dev']);
}

function shipsSnapshot(run: ToolRun): boolean {
  const images = imagesOf(run);
  return asksForSnapshot(run) || (images.length > 0 && images.every(isSnapshotImage));
}

/** `names` go from the most telling to the least: the first that says anything decides. */
export function shipmentOf(names: readonly string[], run?: ToolRun): ReleasePath['ships'] {
  if (run && shipsDocumentation(run)) return 'documentation';
  if (run && shipsSnapshot(run)) return 'snapshot';
  for (const name of names) {
    if (hasWord(name, DOCUMENTATION_WORDS)) return 'documentation';
    if (namesProduction(name)) return 'product';
    if (hasWord(name.replace(TESTS_FIRST, '').replace(DEV_DOMAIN, ''), SNAPSHOT_WORDS)) return 'snapshot';
  }
  return 'product';
}

/** Whether a snapshot is one that users can install, and not a preview or a test system. */
export const isPublicChannel = (names: readonly string[], run: ToolRun | undefined): boolean =>
  [...names, run?.argv.join(' ') ?? ''].some((name) => hasWord(name, [...CHANNEL_WORDS, 'next']));
