// What the tools that publish, deploy and destroy are aimed at, and what they check by themselves.

import { hasWord } from '../../syntax/words.js';
import type { ToolRun } from '../runners/types.js';
import { flagValues, operandsOf } from '../tools/arguments.js';

const ACTIONS = ['destroy', 'deploy', 'publish'] as const;

export type ReleaseAction = (typeof ACTIONS)[number];

const SNAPSHOT_ARGUMENT = /test\.pypi|testpypi| --(?:snapshot|canary)\b| --tag[ =](?:canary|nightly|next|dev|edge)\b/;
const DATABASE_CLIENT = /^(?:psql|mysql|mariadb|mongo|mongosh|redis-cli|sqlcmd|dropdb|pg_restore)$/;
const WIPES_DATA = /\b(?:drop (?:database|schema|table)|truncate|dropDatabase|flush(?:all|db)|dropdb)\b/i;
const PRODUCTION_WORDS = ['prod', 'production', 'stable'];
const DOCUMENTATION_TOOL = /pages(?! deploy)|mkdocs|mike|docusaurus/;
const RELEASE_PAGE_TOOL = /^(?:gh|glab) release|gh-release|\/(?:create|upload)-release|^ncipollo\/|automatic-releases/;
const BUCKET_TOOL = /^(?:aws s3|gsutil|gcloud storage)/;
const CLUSTER_TOOL = /^(?:kubectl|helm (?!push)|helmfile|skaffold|kustomize|oc )/;
const LOCAL_SYSTEM = /\b(?:kind|minikube|k3d|k3s|microk8s|localstack|verdaccio|localhost|127\.0\.0\.1)\b/;

/** Tools that ask before they act, unless a flag tells them not to. */
const ASKS_FIRST = [
  ...['terraform', 'tofu', 'pulumi', 'cdk', 'sam de'],
  ...['release-it', 'lerna publish', 'mix hex', 'dart pub', 'flutter pub', 'cargo release'],
];
const DOES_NOT_ASK =
  /^(?:--?auto-approve|--yes|-y|--force|-f|--ci|--no-confirm.*|--require-approval(?:=never)?|--skip-preview)$/;

/** Tools that publish only a version which is new, or which a merged release request made. */
const CHECKS_VERSION = [
  ...['changeset', 'semantic-release', 'auto shipit', 'release-plz', 'nx release', 'cr upload'],
  ...['js-devtools/', 'helm/chart-releaser', 'katyo/', 'cycjimmy/semantic-release', 'python-semantic-release'],
];
const SKIPS_PUBLISHED = /^--skip[-_](?:existing|duplicate)(?:=true)?$/;

/** These add a file or a chart to a release that something else makes. */
const ACCESSORY_TOOLS = ['gh release upload', 'helm push'];
const STARTS_CONTAINERS = /^docker(?: run|[ -]compose\b.{0,200} up)\b/;
const REPLACES_CONTAINER = /^[ \t]{0,16}docker (?:stop|rm) /m;
const COPIES_TO_SERVER = ['ssh', 'scp', 'rsync'];

const BASE_AS_LATEST = /value=latest[^\n]{0,120}(?:default_branch|heads\/)/;
const RELEASE_REQUEST = /release-please|changesets\/action|release-plz/;

export const namesProduction = (text: string): boolean => hasWord(text, PRODUCTION_WORDS);

/** A database client that is pointed at production, by a host or by the name of a variable. */
export const opensProductionData = ({ argv: [program = '', ...rest] }: ToolRun): boolean =>
  DATABASE_CLIENT.test(program) && rest.some((word) => /^\$|:\/\//.test(word) && hasWord(word, ['prod', 'production']));

export function releaseActionOf(run: ToolRun): ReleaseAction | undefined {
  if (opensProductionData(run) && WIPES_DATA.test(run.argv.join(' '))) return 'destroy';
  return ACTIONS.find((action) => run.effects.includes(action));
}

/** Whether the tool's name begins with one of these. */
const isOneOf = ({ tool }: ToolRun, tools: readonly string[]): boolean => tools.some((name) => tool.startsWith(name));

export const fillsBucket = (tool = ''): boolean => BUCKET_TOOL.test(tool);

export const postsOnReleasePage = (tool = ''): boolean => RELEASE_PAGE_TOOL.test(tool);

export const actsOnCluster = ({ tool }: ToolRun): boolean => CLUSTER_TOOL.test(tool);

/** Whether the run is aimed at a cluster or a registry that lives on the same machine. */
export function staysLocal(run: ToolRun, beside: readonly ToolRun[]): boolean {
  const isLocal = ({ argv }: ToolRun) => LOCAL_SYSTEM.test(argv.join(' '));
  if (run.tool === 'skopeo copy') return !run.argv.at(-1)?.startsWith('docker://');
  return isLocal(run) || (actsOnCluster(run) && beside.some(isLocal));
}

export function imagesOf(run: ToolRun): string[] {
  if (run.tool === 'docker push') return operandsOf(run).slice(-1);
  const named = /docker|build-push/.test(run.tool) ? flagValues(run, '--tags', '--tag', '-t') : [];
  return named.flatMap((names) => names.split(/[\s,]/)).filter((name) => name !== '');
}

export const asksForSnapshot = ({ argv }: ToolRun): boolean => SNAPSHOT_ARGUMENT.test(argv.join(' '));

export const shipsDocumentation = ({ tool }: ToolRun): boolean => DOCUMENTATION_TOOL.test(tool);

export const asksFirst = (run: ToolRun): boolean =>
  (run.tool === 'np' || isOneOf(run, ASKS_FIRST)) && !run.argv.some((word) => DOES_NOT_ASK.test(word));

export const shipsOnlyNewVersions = (run: ToolRun): boolean =>
  isOneOf(run, CHECKS_VERSION) || run.argv.some((word) => SKIPS_PUBLISHED.test(word));

export const addsToRelease = (tool = ''): boolean => ACCESSORY_TOOLS.includes(tool);

export const handlesImages = ({ tool }: ToolRun): boolean => /^(?:docker|podman|buildah)/.test(tool);

export const startsContainers = ({ argv }: ToolRun): boolean => STARTS_CONTAINERS.test(argv.join(' '));

export const replacesContainer = (script: string): boolean => REPLACES_CONTAINER.test(script);

export const copiesToServer = ({ tool }: ToolRun): boolean => COPIES_TO_SERVER.includes(tool);

export const reachesServer = ({ argv: [program = '', ...rest] }: ToolRun): boolean =>
  COPIES_TO_SERVER.includes(program) && (program === 'ssh' || rest.some((word) => word.includes(':')));

export const tagsBaseAsLatest = (pipeline: string): boolean => BASE_AS_LATEST.test(pipeline);

export const opensReleaseRequest = (work: string): boolean => RELEASE_REQUEST.test(work);
