import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { pathWithin, realPath } from '../../core/system/native-paths.js';
import type { Buffers } from './live-repository.js';

/** Undefined for a URI that names no file of this machine. */
export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** The real path, also of a file that does not exist. */
export function realFile(file: string): string {
  const folder = dirname(file);
  return existsSync(file) || folder === file ? realPath(file) : join(realFile(folder), basename(file));
}

interface Open {
  document: TextDocument;
  path: string;
  isDraft: boolean;
}

/** The documents that an editor has open in one repository. A link and its target are one file. */
export class OpenDocuments {
  /** The one that was edited last comes last. */
  private readonly byUri = new Map<string, Open>();

  /** `spelledRoot` is the real `root` as the editor names it. */
  constructor(
    private readonly root: string,
    private readonly spelledRoot: string,
  ) {}

  pathOf(uri: string): string | undefined {
    const file = fileOf(uri);
    return this.byUri.get(uri)?.path ?? (file && pathWithin(this.root, realFile(file)));
  }

  /** Gives what is now held, or undefined for a document of another repository. */
  hold(document: TextDocument): (Open & { isNew: boolean }) | undefined {
    const path = this.pathOf(document.uri);
    if (!path) return undefined;
    const known = this.byUri.get(document.uri);
    const open = { document, path, isDraft: known?.isDraft ?? !existsSync(join(this.root, path)) };
    this.byUri.delete(document.uri);
    this.byUri.set(document.uri, open);
    return { ...open, isNew: !known };
  }

  release(uri: string): Open | undefined {
    const open = this.byUri.get(uri);
    this.byUri.delete(uri);
    return open;
  }

  at(path: string): TextDocument[] {
    return [...this.byUri.values()].flatMap((open) => (open.path === path ? open.document : []));
  }

  uriOf(path: string): string {
    return this.at(path).at(-1)?.uri ?? pathToFileURL(join(this.spelledRoot, path)).href;
  }

  buffers(): Buffers {
    const all = [...this.byUri.values()];
    for (const open of all) open.isDraft &&= !existsSync(join(this.root, open.path));
    return {
      texts: new Map(all.map(({ path, document }) => [path, document.getText()])),
      drafts: all.flatMap(({ path, isDraft }) => (isDraft ? path : [])),
    };
  }
}
