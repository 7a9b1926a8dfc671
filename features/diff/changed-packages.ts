import { isRecord, unique } from '../../core/collections.js';
import type { PackageFilter } from '../../core/config/installed-packages.js';
import { baseName } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { jsonIn } from '../../core/text.js';

/** The files that decide what is installed, each with the indentation at which a package's entry starts. */
const ENTRY_INDENTS = new Map([
  ['package.json', 4],
  ['package-lock.json', 4],
  ['npm-shrinkwrap.json', 4],
  ['bun.lock', 4],
  ['pnpm-lock.yaml', 2],
  ['yarn.lock', 0],
]);
const INSTALLING_KEY = /dependencies$|^overrides$|^resolutions$/i;
const NAME = /^[\s"'/]*((?:@[\w.-]+\/)?\w[\w.-]*)/;
const MODULES = 'node_modules/';
const EVERY_PACKAGE = '*';

/** Tells which packages the work tree, where they were installed, pins or commits otherwise than the base does. */
export function changedPackages(base: Snapshot, workTree: Snapshot): PackageFilter {
  const paths = unique([...base.entries.keys(), ...workTree.entries.keys()]);
  const names = new Set(paths.flatMap((path) => changedBy(path, base, workTree)));
  return (name) => names.has(name) || names.has(EVERY_PACKAGE);
}

function changedBy(path: string, base: Snapshot, workTree: Snapshot): string[] {
  if (`/${path}/`.includes(`/${MODULES}`)) {
    if (base.entries.get(path)?.objectId === workTree.entries.get(path)?.objectId) return [];
    const [, ...nested] = `${path}/`.split(MODULES);
    return nested.map((part) => NAME.exec(part)?.[1] ?? EVERY_PACKAGE);
  }
  const indent = ENTRY_INDENTS.get(baseName(path));
  if (indent === undefined) return [];
  const [before = '', after = ''] = [base.read(path), workTree.read(path)];
  if (typeof before !== 'string' || typeof after !== 'string') {
    return base.entries.get(path)?.objectId === workTree.entries.get(path)?.objectId ? [] : [EVERY_PACKAGE];
  }
  if (before === after) return [];
  const [was, is] = [entriesOf(path, before, indent), entriesOf(path, after, indent)];
  return [...was, ...is]
    .filter((entry) => !was.has(entry) || !is.has(entry))
    .flatMap((entry) => NAME.exec(entry.split('\n')[0]?.split(MODULES).at(-1) ?? '')?.[1] ?? []);
}

/** The text of each package's entry. Entries are compared whole, so their fields need not be understood. */
function entriesOf(path: string, text: string, indent: number): Set<string> {
  const blocks = evenlyIndented(path, text).split(new RegExp(`\\n(?= {0,${indent}}\\S)`));
  const entries = blocks.filter((block) => block.search(/\S/) === indent);
  return new Set(entries.map((entry) => entry.trim().replace(/,$/, '')));
}

function evenlyIndented(path: string, text: string): string {
  const data = path.endsWith('.json') ? jsonIn(text) : undefined;
  if (!isRecord(data)) return text;
  const fields = Object.entries(data).filter(([key]) => key === 'packages' || INSTALLING_KEY.test(key));
  return JSON.stringify(Object.fromEntries(fields), undefined, 2);
}
