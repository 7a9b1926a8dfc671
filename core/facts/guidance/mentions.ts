import { WORD_BREAK } from '../../catalog/languages/sentences.js';
import { memoizeWeakly, unique } from '../../collections.js';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { hasDocumentExtension } from '../../syntax/markup/document.js';
import type { Block, ParsedDocument, Span } from '../../syntax/markup/types.js';

const SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const HOSTED_FILE = /^https:\/\/[^/]+\/[^/]+\/[^/]+\/(?:-\/)?(?:blob|tree)\/[^/]+\/(.+)$/;
const INDEX_NAMES = ['README.md', 'index.md', '_index.md', 'README.rst', 'index.rst', 'README.adoc'];
/** A slash, or a dot that ends no sentence. */
const MAY_HOLD_PATH = /\/|\.\S/;
const POINTER = { blocks: 3, characters: 400 };
/** A folder of more documents is a manual, which nobody reads whole. */
const LARGEST_SHELF = 20;

export const isExternal = (destination: string): boolean => SCHEME.test(destination);

/** The path in a link's destination: decoded, without fragment or query. For a web address, that of a hosted file. */
export function pathOfLink(destination: string): string | undefined {
  const [address = ''] = destination.split(/[#?]/, 1);
  const hosted = HOSTED_FILE.exec(address)?.[1];
  const path = isExternal(address) ? hosted && `/${hosted}` : address;
  try {
    return path ? decodeURIComponent(path) : undefined;
  } catch {
    return path;
  }
}

/** The words outside code spans that hold a dot or a slash, and so may be paths. */
export const barePaths = memoizeWeakly((block: Block): readonly { text: string; line: number }[] => {
  if (block.kind === 'code') return [];
  const prose = block.text.replace(/`[^`]*`/g, ' ');
  return prose.split('\n').flatMap((text, offset) =>
    (MAY_HOLD_PATH.test(text) ? text.split(WORD_BREAK) : [])
      .filter((word) => MAY_HOLD_PATH.test(word))
      .map((word) => word.replace(/[.:!?]{1,3}$/, ''))
      .filter((word) => /[./]/.test(word) && !word.startsWith('@'))
      .map((word) => ({ text: word, line: block.line + offset })),
  );
});

export const isImports = ({ text }: Block): boolean =>
  text[0] === '@' && text.split(/\s+/).every((word) => word[0] === '@');

const bodyOf = (document: ParsedDocument) => document.blocks.filter((block) => block.kind !== 'heading');

function isBrief(document: ParsedDocument): boolean {
  const body = bodyOf(document);
  return body.length <= POINTER.blocks && body.reduce((sum, block) => sum + block.text.length, 0) <= POINTER.characters;
}

/** Finds the other documents that a document names. */
export function createMentionFinder(files: Files) {
  function find(written: string | undefined, from: string): string | undefined {
    if (!written) return undefined;
    const fromRoot = joinPath('', written.replace(/^\//, ''));
    for (const candidate of [joinPath(directoryOf(from), written), fromRoot]) {
      if (candidate !== undefined && files.exists(candidate)) return files.resolve(candidate);
    }
    return undefined;
  }

  function documentAt(span: Pick<Span, 'kind' | 'target'>, from: string): string | undefined {
    const path = find(span.kind === 'link' ? pathOfLink(span.target) : span.target.replace(/^@|#.*/g, ''), from);
    if (path === undefined || path === from) return undefined;
    if (files.isFile(path)) return hasDocumentExtension(path) || /(?:^|\/)\.\w+rules$/.test(path) ? path : undefined;
    if (span.kind !== 'link' || files.roleOf(path) !== 'docs') return undefined;
    return INDEX_NAMES.map((name) => childPath(path, name)).find((index) => files.isFile(index));
  }

  /** An agent that follows imports resolves them from the importing file alone. To a reader, the root will do too. */
  function imported({ blocks, path }: ParsedDocument, by: 'agent' | 'reader' = 'reader'): string[] {
    const imports = blocks.flatMap((block) => block.spans).filter((span) => span.kind === 'import');
    const resolves = ({ target }: Span) => by === 'reader' || files.isFile(joinPath(directoryOf(path), target) ?? '');
    return unique(imports.filter(resolves).flatMap((span) => documentAt(span, path) ?? []));
  }

  /** A line of imports alone speaks to the agent's loader, not to its reader. */
  function namedIn(block: Block, from: string): string[] {
    if (isImports(block)) return [];
    const words = barePaths(block).map(({ text }) => ({ kind: 'code' as const, target: text }));
    const mentions = [...block.spans, ...words].filter(({ kind, target }) => kind === 'link' || target.includes('.'));
    return mentions.flatMap((span) => documentAt(span, from) ?? []);
  }

  const named = (document: ParsedDocument) => unique(document.blocks.flatMap((block) => namedIn(block, document.path)));

  /** The documents of a small folder that holds nothing else, when a document of a few lines sends its reader there. */
  function shelvedBy(document: ParsedDocument): string[] {
    if (!isBrief(document)) return [];
    const names = bodyOf(document).flatMap((block) => [
      ...block.spans.map(({ target }) => target),
      ...barePaths(block).map(({ text }) => text),
    ]);
    const folders = names.filter((name) => name.includes('/')).flatMap((name) => find(name, document.path) ?? []);
    const shelves = unique(folders).filter(files.isDirectory).map(files.under);
    return shelves.filter((paths) => paths.length <= LARGEST_SHELF && paths.every(hasDocumentExtension)).flat();
  }

  function onlyImports(document: ParsedDocument): boolean {
    return bodyOf(document).every(isImports) && imported(document).length > 0;
  }

  /** Where a document sends its reader, when that is all that it does. */
  function pointedAt(document: ParsedDocument): string | undefined {
    if (!isBrief(document)) return undefined;
    const body = bodyOf(document);
    const [target, ...others] = named(document);
    const isOwnCode = (span: Span) => span.kind === 'code' && !hasDocumentExtension(span.target);
    const saysMore = body.some((block) => block.kind === 'code' || block.spans.some(isOwnCode));
    return others.length > 0 || saysMore ? undefined : target;
  }

  return { imported, named, namedIn, shelvedBy, pointedAt, onlyImports };
}

export type MentionFinder = ReturnType<typeof createMentionFinder>;

/** What a text says before the code span that holds `code`. Empty when there is no such span. */
export const textBeforeSpan = (text: string, code: string): string =>
  text.slice(0, Math.max(0, text.indexOf(`\`${code}\``)));
