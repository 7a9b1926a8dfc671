// What uncommitted work has touched. This decides whether the engine loads at all, so it parses nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../core/collections.js';
import { namesLostBy, readEdits } from '../../core/facts/history/change.js';
import type { Touch } from '../../core/model/touch.js';
import { baseName, directoryOf, extensionOf, isWithin } from '../../core/paths.js';
import { decode } from '../../core/snapshot/decode.js';
import { readFromDisk } from '../../core/snapshot/disk.js';
import { documentsWith } from '../../core/snapshot/documents.js';
import type { Git } from '../../core/snapshot/git.js';
import { isNamedByTooling, isProductSource, isTestSource } from '../../core/snapshot/source-edits.js';
import type { UncommittedFile } from '../../core/snapshot/uncommitted-files.js';
import { STORE } from '../mx/storage/folders.js';

const DOCUMENTS = ['.md', '.mdc', '.mdx', '.rst', '.adoc'];
/** No rule reads what these hold. */
const ASSETS = /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|woff2?|ttf|html|sql|csv|snap|log|po)$/i;

export interface Touched {
  kinds: ReadonlySet<Touch>;
  /** The files that those rest on. */
  files: readonly UncommittedFile[];
  /** The documents whose claims can have become false. Undefined when any can. */
  documents?: readonly string[];
}

const isInert = (path: string) => isProductSource(path) || ASSETS.test(path) || isWithin(path, STORE);

/** A hidden folder may be an agent's, where a document can declare hooks and tools. */
const isPlainDocument = (path: string) => DOCUMENTS.includes(extensionOf(path)) && !/(?:^|\/)\./.test(path);

function kindsOf({ path, now }: UncommittedFile, root: string): Touch[] {
  // A task or a workflow may name the folder that has gone.
  if (now ? !now.isFile() : !existsSync(join(root, directoryOf(path)))) return ['tooling'];
  const gone: Touch[] = now ? [] : ['paths'];
  if (isInert(path)) return gone;
  if (isTestSource(path)) return ['tests', ...gone];
  return isPlainDocument(path) ? ['documents'] : ['tooling'];
}

function lostNames(git: Git, root: string, code: readonly UncommittedFile[]): string[] {
  function textOf(path: string) {
    const bytes = readFromDisk(root, path);
    return 'problem' in bytes ? bytes : decode(bytes);
  }
  const gone = new Set(code.filter(({ now }) => !now).map(({ path }) => path));
  const edits = readEdits(git, code, (path) => (gone.has(path) ? undefined : textOf(path)));
  const added = gone.size > 0 ? code.filter(({ before, now }) => now && !before) : [];
  const newTexts = added.map(({ path }) => textOf(path)).filter((text) => typeof text === 'string');
  return namesLostBy(edits, newTexts);
}

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** How a document could speak of what has changed: by a file's name, by a glob for its kind, or by one of its headings. */
function mentionsOf({ path, now }: UncommittedFile): string[] {
  const [name, extension] = [baseName(path), extensionOf(path)];
  if (now) return isPlainDocument(path) ? [`${literally(name)}#`] : [];
  const stem = name.slice(0, name.length - extension.length);
  return [literally(stem), `\\*[-_.,{a-zA-Z0-9]*[.,{]${literally(extension.slice(1))}`];
}

export function touchedBy(git: Git, root: string, changed: readonly UncommittedFile[]): Touched {
  const kinds = new Set(changed.flatMap((file) => kindsOf(file, root)));
  const code = changed.filter(({ path }) => isProductSource(path) || isTestSource(path));
  const paths = unique([...code, ...changed.filter(({ now }) => !now)].map(({ path }) => path));
  if (!kinds.has('tooling') && paths.length > 0 && isNamedByTooling(git, paths)) kinds.add('tooling');
  const all = changed.filter(({ path }) => !isWithin(path, STORE));
  if (kinds.has('tooling')) return { kinds, files: all };

  const naming = documentsWith(git, 'words', lostNames(git, root, code));
  const pointing = documentsWith(git, 'expressions', unique(changed.flatMap(mentionsOf)));
  if (naming?.length !== 0) kinds.add('names');
  if (pointing?.length === 0) kinds.delete('paths');
  const files = kinds.has('names') ? all : all.filter((file) => kindsOf(file, root).length > 0);
  if (!naming || !pointing || kinds.has('tests')) return { kinds, files };
  return { kinds, files, documents: [...naming, ...pointing, ...changed.map(({ path }) => path)] };
}
