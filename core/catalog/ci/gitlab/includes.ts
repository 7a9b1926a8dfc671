// The files that an include names in another project.
import type { SourceRequest } from '../../../snapshot/sources/types.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { firstOf } from '../jobs.js';

export interface OutsideInclude {
  /** What it is called when it cannot be read. */
  name: string;
  text: string;
  /** `own` is the scanned project, as it is. Absent when no repository is named. */
  project?: SourceRequest | 'own';
  /** The first that exists is meant. */
  paths: readonly string[];
}

const COMPONENT = /^([^/]+)\/(.+)\/([^/@]+)@(.+)$/;
const OWN_HOST = /^\$\{?CI_SERVER_(?:FQDN|HOST)\}?$/;
const OWN_PROJECT = /^\$\{?CI_PROJECT_PATH\}?$/;
const OWN_COMMIT = /^\$\{?CI_COMMIT_(?:SHA|REF_NAME)\}?$/;
const RAW_FILE = /^https?:\/\/([^/]+)\/(.+?)\/(?:-\/)?raw\/([^/]+)\/([^?#]+)/;
const RAW_ON_GITHUB = /^https:\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)\/((?:refs\/\w+\/)?[^/]+)\/([^?#]+)/;
const RELEASE = /^v?(\d+\.\d+\.\d+)$/;

/** `~latest` is the highest release, and `1` or `1.2` the highest that starts so. */
function releaseFor(version: string): SourceRequest['chooseTag'] {
  if (!/^(?:~latest|\d+(?:\.\d+)?)$/.test(version)) return undefined;
  const numberOf = (tag: string) => RELEASE.exec(tag)?.[1] ?? '';
  const start = version === '~latest' ? '' : `${version}.`;
  return (tags) =>
    tags
      .filter((tag) => numberOf(tag) !== '' && numberOf(tag).startsWith(start))
      .sort((a, b) => numberOf(a).localeCompare(numberOf(b), 'en', { numeric: true }))
      .at(-1);
}

function projectOf(request: SourceRequest): OutsideInclude['project'] {
  const { repository, ref = '', host = '' } = request;
  if (OWN_PROJECT.test(repository) && OWN_COMMIT.test(ref)) return 'own';
  return `${host}${repository}${ref}`.includes('$') ? undefined : request;
}

function component(written: string): Pick<OutsideInclude, 'project' | 'paths'> {
  const [, host = '', repository, name, ref = ''] = COMPONENT.exec(written) ?? [];
  if (!repository) return { paths: [] };
  return {
    project: projectOf({ host: OWN_HOST.test(host) ? undefined : host, repository, ref, chooseTag: releaseFor(ref) }),
    paths: [`templates/${name}.yml`, `templates/${name}/template.yml`],
  };
}

/** The address of a file in a repository says all that `project` does. */
function address(url: string): Pick<OutsideInclude, 'project' | 'paths'> {
  const onGitHub = RAW_ON_GITHUB.exec(url)?.slice(1);
  const [host, repository, ref, path] = onGitHub ? ['github.com', ...onGitHub] : (RAW_FILE.exec(url)?.slice(1) ?? []);
  return repository && path ? { project: projectOf({ host, repository, ref }), paths: [path] } : { paths: [] };
}

export function outsideIncludesOf(node: DataNode): OutsideInclude[] {
  const repository = node
    .get('project')
    .string()
    ?.replace(/^\/|\/$/g, '');
  const ref = node.get('ref').string();
  const source = firstOf(...['template', 'component', 'file', 'remote'].map((key) => node.get(key))) ?? node;
  return source.strings().map((written): OutsideInclude => {
    const name = written.replace(/@[^/]{0,200}$/, '');
    if (repository === undefined) {
      return { name, text: written, ...(node.get('component').exists ? component(written) : address(written)) };
    }
    const text = `${repository}@${ref ?? 'HEAD'} ${written}`;
    return { name, text, project: projectOf({ repository, ref }), paths: [written] };
  });
}
