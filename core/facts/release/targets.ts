// What a side effect is aimed at, as far as names and tools tell.

import type { ToolRun } from '../../catalog/runners/types.js';
import { flagValues, operandsOf } from '../../catalog/tools/arguments.js';
import { baseName } from '../../paths.js';
import type { ReleasePath } from './types.js';

const ACTIONS = ['destroy', 'deploy', 'publish'] as const;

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
const SNAPSHOT_ARGUMENT = /test\.pypi|testpypi| --(?:snapshot|canary)\b| --tag[ =](?:canary|nightly|next|dev|edge)\b/;
/** An image that is named for the pipeline which uses it. */
const PIPELINE_IMAGE_WORDS = ['ci', 'e2e', 'test', 'devcontainer'];
const PLACEHOLDER = /\$\{[^}]{0,120}\}|\$\w{1,120}/g;
/** "Test and release" still releases. */
const TESTS_FIRST = /\b(?:build[-_ ])?test[-_, ]{1,2}(?=and|&|build|push|publish|deploy|release)/i;
/** As in "Publish to pub.dev". */
const DEV_DOMAIN = /(?<=[a-z])\.dev(?![\w.])/gi;
const DATABASE_CLIENT = /^(?:psql|mysql|mariadb|mongo|mongosh|redis-cli|sqlcmd|dropdb|pg_restore)$/;
const WIPES_DATA = /\b(?:drop (?:database|schema|table)|truncate|dropDatabase|flush(?:all|db)|dropdb)\b/i;
const PRODUCTION_WORDS = ['prod', 'production', 'stable'];
const DOCUMENTATION_TOOL = /pages(?! deploy)|mkdocs|mike|docusaurus/;
const RELEASE_PAGE_TOOL = /^(?:gh|glab) release|gh-release|\/(?:create|upload)-release|^ncipollo\/|automatic-releases/;
const BUCKET_TOOL = /^(?:aws s3|gsutil|gcloud storage)/;
const CLUSTER_TOOL = /^(?:kubectl|helm (?!push)|helmfile|skaffold|kustomize|oc )/;
const LOCAL_SYSTEM = /\b(?:kind|minikube|k3d|k3s|microk8s|localstack|verdaccio|localhost|127\.0\.0\.1)\b/;

export const wordsIn = (text: string): string[] =>
  text
    .replace(/([a-z])([A-Z])(?=[a-z]{2})/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/);

export const hasWord = (text: string, words: readonly string[]): boolean =>
  wordsIn(text).some((word) => words.includes(word));

export const namesProduction = (text: string): boolean => hasWord(text, PRODUCTION_WORDS);

/** A database client that is pointed at production, by a host or by the name of a variable. */
export const opensProductionData = ({ argv: [program = '', ...rest] }: ToolRun): boolean =>
  DATABASE_CLIENT.test(program) && rest.some((word) => /^\$|:\/\//.test(word) && hasWord(word, ['prod', 'production']));

export function actionOf(run: ToolRun): ReleasePath['action'] | undefined {
  if (opensProductionData(run) && WIPES_DATA.test(run.argv.join(' '))) return 'destroy';
  return ACTIONS.find((action) => run.effects.includes(action));
}

/** Whether the tool's name begins with one of these. */
export const isOneOf = ({ tool }: ToolRun, tools: readonly string[]): boolean =>
  tools.some((name) => tool.startsWith(name));

export const fillsBucket = (tool = ''): boolean => BUCKET_TOOL.test(tool);

export const postsOnReleasePage = (tool = ''): boolean => RELEASE_PAGE_TOOL.test(tool);

export const actsOnCluster = ({ tool }: ToolRun): boolean => CLUSTER_TOOL.test(tool);

/** Whether the run is aimed at a cluster or a registry that lives on the same machine. */
export function staysLocal(run: ToolRun, beside: readonly ToolRun[]): boolean {
  const isLocal = ({ argv }: ToolRun) => LOCAL_SYSTEM.test(argv.join(' '));
  if (run.tool === 'skopeo copy') return !run.argv.at(-1)?.startsWith('docker://');
  return isLocal(run) || (actsOnCluster(run) && beside.some(isLocal));
}

function imagesOf(run: ToolRun): string[] {
  if (run.tool === 'docker push') return operandsOf(run).slice(-1);
  const named = /docker|build-push/.test(run.tool) ? flagValues(run, '--tags', '--tag', '-t') : [];
  return named.flatMap((names) => names.split(/[\s,]/)).filter((name) => name !== '');
}

function isSnapshotImage(image: string): boolean {
  const [name = '', tag = ''] = baseName(image.replace(PLACEHOLDER, '')).split(':');
  return hasWord(name, PIPELINE_IMAGE_WORDS) || hasWord(tag, [...CHANNEL_WORDS, ...PIPELINE_IMAGE_WORDS, 'dev']);
}

function shipsSnapshot(run: ToolRun): boolean {
  const images = imagesOf(run);
  return SNAPSHOT_ARGUMENT.test(run.argv.join(' ')) || (images.length > 0 && images.every(isSnapshotImage));
}

/** `names` go from the most telling to the least: the first that says anything decides. */
export function shipmentOf(names: readonly string[], run?: ToolRun): ReleasePath['ships'] {
  if (run && DOCUMENTATION_TOOL.test(run.tool)) return 'documentation';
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
