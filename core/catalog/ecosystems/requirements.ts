// The versions that manifests ask for. Nearly all write the name and then the version on one line.

import { offsetsOf } from '../../syntax/names.js';
import { lineFinder } from '../../text.js';

const EXTRAS = String.raw`(?:\[[\w, -]*\])?`;
const TABLE = String.raw`(?:\{[^{}\n]*?\bversion ?= ?)?`;
const RANGE = String.raw`(?:[\^~><=]{1,2} ?)?v?\d[\w.*+-]*(?:(?:, ?| \|\|? |\|\|?| or | )[\^~><=]{0,2} ?\d[\w.*+-]*)*`;
const AFTER_NAME = new RegExp(`^${EXTRAS}["']?(?: ?[:,] ?| = |" Version=| )?${TABLE}["']?(${RANGE})`);
const OWN_VERSION = /^\s{0,4}"?version"? ?[:=] ?"(\d[^"\n]*)"/m;
const LONGEST_ENTRY = 200;

export interface Requirement {
  /** As written. */
  version: string;
  line: number;
}

/** Where a manifest names a package, and no longer name that holds it. */
export const entriesOf = (name: string, manifest: string): number[] =>
  offsetsOf(name, manifest).filter(
    (offset) => !/[-/@.]/.test(manifest[offset - 1] ?? '') && !/[-/]/.test(manifest[offset + name.length] ?? ''),
  );

export function requirementsOf(name: string, manifest: string): Requirement[] {
  return entriesOf(name, manifest).flatMap((offset) => {
    const version = AFTER_NAME.exec(manifest.slice(offset + name.length, offset + LONGEST_ENTRY))?.[1];
    return version ? { version, line: lineFinder(manifest)(offset) } : [];
  });
}

/** The version of the project itself. */
export function ownVersionOf(manifest: string): Requirement | undefined {
  const match = OWN_VERSION.exec(manifest);
  return match?.[1] ? { version: match[1], line: lineFinder(manifest)(match.index + match[0].length) } : undefined;
}

/** The same for all the ways to write one package's name: `Tailwind CSS`, `tailwindcss`; `Next.js`, `next`. */
export const packageKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^@?([\w-]+)\/(?:\1|core|framework)$/, '$1')
    .replace(/(?<=\w{3})[. ]?(?:js|css)$/, '')
    .replace(/[\s_-]/g, '');
