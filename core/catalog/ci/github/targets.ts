// The files that `uses` names, here or in another repository.
import type { ChainLink } from '../../../model/evidence.js';
import { childPath, isWithin, joinPath, relativePath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { SharedCall } from '../../../syntax/shared-files.js';
import { directoryFrom, linkAt } from '../jobs.js';
import { sharedFile } from '../shared-file.js';

/** `owner/name/path@ref`. Gitea and Forgejo allow a host before it. */
const ELSEWHERE = /^(?:https?:\/\/([^/]+)\/)?([\w.-]+\/[\w.-]+)(?:\/([^@]*))?@(.+)$/;
const ACTION_FILES = ['action.yml', 'action.yaml'];
/** The host's own actions have no steps that check anything. */
const OF_THE_HOST = /^(?:actions|github)\//;

const localTarget = (uses: string): string | undefined =>
  /^[.$]\//.test(uses) ? joinPath('', uses.slice(2)) : undefined;

export const usesLink = (uses: DataNode): ChainLink => linkAt(uses, `uses: ${uses.string()}`);

function sharedTarget(written: string, call: SharedCall, { shared }: Files): string | undefined {
  const [, host, repository, path = '', ref] = ELSEWHERE.exec(written) ?? [];
  const inner = joinPath('', path);
  if (!repository || inner === undefined || shared.isDescribed(written.replace(/@.*/, ''))) return undefined;
  const folder = shared.open({ host, repository, ref }, call);
  return folder && joinPath(folder, inner);
}

/** A path that starts with `./` lies in the repository of the workflow that holds it, at the same commit. */
export function calledWorkflow(uses: DataNode, files: Files, via: readonly ChainLink[] = []): string | undefined {
  const written = uses.string();
  if (written === undefined) return undefined;
  const [local, home] = [localTarget(written), files.shared.folderOf(uses.path)];
  if (local !== undefined && home === undefined) return local;
  const call: SharedCall = { kind: 'workflow', link: usesLink(uses) };
  const path = local === undefined ? sharedTarget(written, call, files) : childPath(home ?? '', local);
  return path && sharedFile([path], call, via, files);
}

const checkoutsIn = (job: DataNode): DataNode[] =>
  job
    .get('steps')
    .items()
    .filter((step) => step.get('uses').string()?.includes('/checkout@'));

/** A shared job gets at its own repository's scripts and actions by checking that out into a folder. */
function ownCheckoutOf(job: DataNode, { shared }: Files): { path: string; folder: string } | undefined {
  const home = shared.placeOf({ path: job.path, line: 1 });
  if (!home) return undefined;
  const isHome = (name = '') =>
    name.toLowerCase() === home.repository.toLowerCase() || /workflow_repository/.test(name);
  const checkouts = checkoutsIn(job);
  const checkout = checkouts.find((step) => isHome(step.get('with', 'repository').string()));
  const path = directoryFrom(checkout?.get('with', 'path').string());
  const takesSameFolder = (step: DataNode) =>
    step !== checkout && directoryFrom(step.get('with', 'path').string()) === path;
  if (!checkout || checkouts.some(takesSameFolder)) return undefined;
  const ref = checkout.get('with', 'ref').string();
  const call: SharedCall = { kind: 'workflow', link: usesLink(checkout.get('uses')) };
  if (ref?.includes('${{') && !/workflow_(?:sha|ref)/.test(ref)) return undefined;
  const folder = ref?.includes('${{')
    ? shared.folderOf(job.path)
    : shared.open({ repository: home.repository, ref }, call);
  return folder === undefined ? undefined : { path, folder };
}

/** The repository may be checked out into a folder, which paths then start with. */
export function inRepository(path: string, { job, files }: { job: DataNode; files: Files }): string {
  const other = ownCheckoutOf(job, files);
  if (files.shared.folderOf(path) !== undefined || (!other && files.exists(path))) return path;
  const checkout = checkoutsIn(job).find((step) => !step.get('with', 'repository').exists);
  const folder = directoryFrom(checkout?.get('with', 'path').string());
  if (folder !== '' && isWithin(path, folder)) return path.slice(folder.length + 1);
  const isInOther = other !== undefined && isWithin(path, other.path);
  return isInOther ? (joinPath(other.folder, relativePath(other.path, path)) ?? path) : path;
}

/** Shell text, with the paths into a shared job's checkout of its own repository as they are read here. */
export function withSharedPaths(text: string, { job, files }: { job: DataNode; files: Files }): string {
  const other = ownCheckoutOf(job, files);
  if (!other?.path) return text;
  const isInCheckout = (word: string) => word.includes('/') && isWithin(word.replace(/^\.\//, ''), other.path);
  return text.replace(/[^\s"';&|()]+/g, (word) =>
    isInCheckout(word) ? `./${other.folder}${word.replace(/^\.\//, '').slice(other.path.length)}` : word,
  );
}

/** In a step, `./` is the checkout wherever the step is written, and `$/` the repository of its file. */
export function calledAction(
  uses: DataNode,
  scope: { job: DataNode; files: Files; via: readonly ChainLink[] },
): string | undefined {
  const { files, via } = scope;
  const written = uses.string();
  if (written === undefined || OF_THE_HOST.test(written)) return undefined;
  const local = localTarget(written);
  const home = written.startsWith('$') ? files.shared.folderOf(uses.path) : undefined;
  const call: SharedCall = { kind: 'action', link: usesLink(uses) };
  const here = () => (home === undefined ? inRepository(local ?? '', scope) : joinPath(home, local ?? ''));
  const folder = local === undefined ? sharedTarget(written, call, files) : here();
  if (folder === undefined) return undefined;
  const paths = ACTION_FILES.map((name) => childPath(folder, name));
  if (files.shared.folderOf(folder) === undefined) return paths.find(files.isFile);
  // An action can be a container and nothing else.
  const isContainer = !paths.some(files.isFile) && files.isFile(childPath(folder, 'Dockerfile'));
  return isContainer ? undefined : sharedFile(paths, call, via, files);
}
