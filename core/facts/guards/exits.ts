// The statuses with which a hook's scripts can end.
import { uniqueBy } from '../../collections.js';
import { baseName } from '../../paths.js';
import { spelledExits } from '../../syntax/exit-calls.js';
import { pythonEndings } from './exits/python.js';
import { shellEndings } from './exits/shell.js';
import type { Endings } from './exits/types.js';
import type { HookLine, HookSource } from './source.js';

export interface HookExit extends HookLine {
  status: number;
}

const READERS = new Map([
  ['shell', shellEndings],
  ['python', pythonEndings],
]);
const UNPARSED: Endings = { exits: [], loads: [], isComplete: false };

/** Where a tree tells less than all, or there is none, patterns add what they can find. */
export function endingsOf(source: HookSource): Endings {
  const { language, text, lines, inline } = source;
  const endings = READERS.get(language)?.(text) ?? UNPARSED;
  if (endings.isComplete) return endings;
  const exits = uniqueBy(
    [...endings.exits, ...spelledExits(lines, inline)],
    ({ index, status }) => `${index} ${status}`,
  );
  return { ...endings, exits: exits.sort((a, b) => a.index - b.index) };
}

/** `unread` is the first of the scripts that may end in some other way too. */
export function readExits(sources: readonly HookSource[]): { exits: HookExit[]; unread?: HookSource } {
  const names = sources.map(({ path }) => baseName(path).replace(/\.\w+$/, ''));
  const read = sources.map((source) => ({ source, ...endingsOf(source) }));
  const unread = read.find(
    ({ isComplete, loads }) => !isComplete || !loads.every((name) => names.includes(name)),
  )?.source;

  // A function whose name stands only in its definition is never called.
  const words = sources.flatMap(({ lines }) => lines.join('\n').match(/\w+/g) ?? []);
  const isIdle = (name = '') => !unread && /^[a-z]\w*$/i.test(name) && words.indexOf(name) === words.lastIndexOf(name);
  const exits = read.flatMap(({ source, exits }) =>
    exits.filter(({ within }) => !isIdle(within)).map(({ index, status }) => ({ source, index, status })),
  );
  return { exits, unread };
}
