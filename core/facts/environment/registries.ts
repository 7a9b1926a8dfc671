import { captures } from '../../catalog/ecosystems/support.js';
import { type Area, filesNamed, locate, withoutComments } from './area.js';
import type { UndeclaredNeed } from './types.js';

const ADDRESS = String.raw`["']?(?:sparse\+)?https?://([^/\s"'<]{1,200})`;
const after = (lead: string) => new RegExp(lead + ADDRESS, 'gm');

/** Where each package manager is told to install from. Where a project publishes to is no need of a run. */
const SOURCES: readonly (readonly [names: readonly string[], source: RegExp])[] = [
  [['.npmrc'], after(String.raw`^(?:@[\w.-]{1,80}:)?registry ?= ?`)],
  [['.yarnrc.yml'], after('npmRegistryServer: ')],
  [['requirements.txt', 'pip.conf'], after('(?:index-url|^-i)[ =]{1,3}')],
  [['pyproject.toml', 'uv.toml', 'Pipfile'], after('^(?:index-)?url = ')],
  [['pom.xml'], after(String.raw`<repositories>[\s\S]{0,300}?<url>`)],
  [['nuget.config', 'NuGet.config', 'NuGet.Config'], after(' value=')],
  [['Gemfile'], after('^source[ (]')],
  [['config.toml'], after('^index = ')],
];
const PRIVATE_HOST =
  /(?:^|[.-])(?:internal|intranet|corp|private|codeartifact)[.-]|\.(?:internal|corp|lan|local|pkg\.github\.com)$/;
const NPM_LOGIN = /^\/\/([^/\s]{1,200})\/\S{0,200}=\$\{(\w+)/gm;
const MOST_SOURCES = 20;
const PUBLIC_HOST = /^registry\.(?:npmjs|yarnpkg)\.[a-z]+$/;

/** An npm scope that no dependency has is there for publishing. */
function isUsed({ projects }: Area, host: string, text: string): boolean {
  const line = text.split('\n').find((each) => each.includes('registry') && each.includes(`//${host}`)) ?? '';
  const scope = line.startsWith('@') ? `${line.split(':')[0]}/` : '';
  const inHouse = new Set(projects.all.map(({ name }) => name));
  const isFromIt = (name: string) => name.startsWith(scope) && !inHouse.has(name);
  return scope === '' || projects.main.some(({ dependencies }) => dependencies.some(isFromIt));
}

/** Registries that dependencies come from, and that ask for a token or lie in a private network. */
export function findPrivateRegistries(area: Area, isNamed: (name: string) => boolean): UndeclaredNeed[] {
  return SOURCES.flatMap(([names, source]) =>
    filesNamed(area, ...names).flatMap((path) => {
      const written = area.files.text(path) ?? '';
      // In these settings, a line that starts with two slashes is a login and no comment.
      const tokens = new Map([...written.matchAll(NPM_LOGIN)].map(([, host, token]) => [host, token]));
      const text = withoutComments(written);
      return captures(text, source)
        .slice(0, MOST_SOURCES)
        .flatMap((authority): UndeclaredNeed[] => {
          const host = authority.slice(authority.lastIndexOf('@') + 1);
          const token = tokens.get(host) ?? /\$\{(\w+)\}@/.exec(authority)?.[1];
          const isPrivate = token
            ? !PUBLIC_HOST.test(host) && !isNamed(token)
            : PRIVATE_HOST.test(host.replace(/:\d+$/, ''));
          if (!isPrivate || !isUsed(area, host, text)) return [];
          return [{ kind: 'registry', name: host, location: locate(area.files, path, host) ?? { path, line: 1 } }];
        });
    }),
  );
}
