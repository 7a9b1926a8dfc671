import { lstatSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, sep } from 'node:path';

const MOST_LINKS = 64;

export interface Link {
  /** Where it lies, with no other link in the path. */
  path: string;
  /** It stands for the file itself, not for a folder above it. */
  isLast: boolean;
}

const partsOf = (path: string): string[] =>
  path
    .slice(parse(path).root.length)
    .split(sep === '/' ? '/' : /[\\/]/)
    .filter((part) => part !== '' && part !== '.');

function targetOf(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** Walks to a file as the system would, also where it does not exist yet, and gives each link on the way. */
export function followLinks(file: string): { destination: string; links: Link[] } {
  const links: Link[] = [];
  const ahead = partsOf(file);
  let here = isAbsolute(file) ? parse(file).root : process.cwd();
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    here = join(here, part);
    const target = links.length < MOST_LINKS ? targetOf(here) : undefined;
    if (target === undefined) continue;
    links.push({ path: here, isLast: ahead.length === 0 });
    ahead.unshift(...partsOf(target));
    here = isAbsolute(target) ? parse(target).root : dirname(here);
  }
  return { destination: here, links };
}
