import { type Area, captures, filesNamed, withoutComments } from '../../../../core/unstable.js';
import { locate } from '../area.js';
import type { UndeclaredNeed } from './types.js';

const PRIVATE_HOST =
  /(?:^|[.-])(?:internal|intranet|corp|private|codeartifact)[.-]|\.(?:internal|corp|lan|local|pkg\.github\.com)$/;
const TOKEN_IN_ADDRESS = /\$\{(\w+)\}@/;
const MOST_SOURCES = 20;

/** A registry for a prefix that no dependency has is there for publishing. */
function isUsed({ projects }: Area, prefix: string): boolean {
  const inHouse = new Set(projects.all.map(({ name }) => name));
  const isFromIt = (name: string) => name.startsWith(prefix) && !inHouse.has(name);
  return prefix === '' || projects.main.some(({ dependencies }) => dependencies.some(isFromIt));
}

/** Registries that dependencies come from, and that ask for a token or lie in a private network. */
export function findPrivateRegistries(area: Area, isNamed: (name: string) => boolean): UndeclaredNeed[] {
  const settings = area.ecosystems.all.flatMap(({ registries = [] }) => registries);
  return settings.flatMap(({ files, pattern, tokenFor, publicHost, prefixFor }) =>
    filesNamed(area, ...files).flatMap((path) => {
      const written = area.files.text(path) ?? '';
      const text = withoutComments(written, 'whole-line');
      const authorities = captures(text, pattern).slice(0, MOST_SOURCES);
      return authorities.flatMap((authority): UndeclaredNeed[] => {
        const host = authority.slice(authority.lastIndexOf('@') + 1);
        const token = tokenFor?.(host, written) ?? TOKEN_IN_ADDRESS.exec(authority)?.[1];
        const isPrivate = token
          ? !publicHost?.test(host) && !isNamed(token)
          : PRIVATE_HOST.test(host.replace(/:\d+$/, ''));
        if (!isPrivate || !isUsed(area, prefixFor?.(host, text) ?? '')) return [];
        return [{ kind: 'registry', name: host, location: locate(area.files, path, host) ?? { path, line: 1 } }];
      });
    }),
  );
}
