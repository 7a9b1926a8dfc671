import type { Script } from '../../catalog/runners/types.js';
import type { Location } from '../../model/evidence.js';
import { extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

/** The code of a hook, without its comments. */
export interface Source {
  path: string;
  firstLine: number;
  lines: readonly string[];
  /** It stands in a settings file, where code is often an argument in quotes. */
  inline: boolean;
}

/** A line of a source. */
export interface Spot {
  source: Source;
  index: number;
}

const SLASH_LANGUAGES = ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '.go', '.rs', '.php', '.cs', '.kts', '.dart'];
const SLASH_SHEBANG = /^#!.{0,80}\b(?:node|bun|deno|tsx|php)\b/;
const DOCSTRING_START = /^[ru]?("""|''')/;
/** Longer lines are data or minified code. */
const LONGEST_LINE = 4000;

export function sourceOfFile(files: Files, path: string): Source | undefined {
  const text = files.text(path);
  if (text === undefined) return undefined;
  const usesSlashes = SLASH_LANGUAGES.includes(extensionOf(path)) || SLASH_SHEBANG.test(text);
  const lines = linesOf(text);
  const code = usesSlashes ? withoutSlashComments(lines) : withoutDocstrings(lines).map(withoutHashComment);
  return { path, firstLine: 1, lines: code, inline: false };
}

export function sourceOfScript({ text, location }: Script): Source {
  return { path: location.path, firstLine: location.line, lines: linesOf(text).map(withoutHashComment), inline: true };
}

export function spotsOf(sources: readonly Source[], test: (line: string, source: Source) => boolean): Spot[] {
  return sources.flatMap((source) =>
    source.lines.flatMap((line, index) => (test(line, source) ? [{ source, index }] : [])),
  );
}

export const locationOf = ({ source, index }: Spot): Location => ({
  path: source.path,
  line: source.firstLine + index,
});

/** The spot's line, with some of those before and after it. */
export function textAround({ source, index }: Spot, before = 0, after = 0): string {
  return source.lines.slice(Math.max(0, index - before), index + after + 1).join('\n');
}

const linesOf = (text: string) => text.split('\n').map((line) => line.slice(0, LONGEST_LINE));

/** Where one of the markers starts a comment, outside quotes. */
function commentStart(line: string, markers: readonly string[]): number {
  let quote: string | undefined;
  for (let index = 0; index < line.length; index++) {
    const character = line.charAt(index);
    if (character === '\\') index++;
    else if (character === quote) quote = undefined;
    else if (quote) continue;
    else if ('"\'`'.includes(character)) quote = character;
    else if (markers.some((marker) => line.startsWith(marker, index)) && ' \t;'.includes(line.charAt(index - 1)))
      return index;
  }
  return -1;
}

function withoutHashComment(line: string): string {
  const start = commentStart(line, ['#']);
  return start === -1 ? line : line.slice(0, start);
}

function withoutSlashComments(lines: readonly string[]): string[] {
  let inComment = false;
  return lines.map((line) => {
    let code = '';
    for (let rest = line; ; ) {
      const at = inComment ? rest.indexOf('*/') : commentStart(rest, ['//', '/*']);
      if (!inComment) code += at === -1 ? rest : rest.slice(0, at);
      if (at === -1 || (!inComment && rest.startsWith('//', at))) return code;
      inComment = !inComment;
      rest = rest.slice(at + 2);
    }
  });
}

/** Blanks Python's documentation strings, and keeps the other strings of several lines. */
function withoutDocstrings(lines: readonly string[]): string[] {
  let open: { quotes: string; isDocstring: boolean } | undefined;
  return lines.map((line) => {
    const current = open ?? {
      quotes: /"""|'''/.exec(line)?.[0] ?? '',
      isDocstring: DOCSTRING_START.test(line.trimStart()),
    };
    if (current.quotes === '') return line;
    const isOdd = line.split(current.quotes).length % 2 === 0;
    if (isOdd) open = open ? undefined : current;
    return current.isDocstring ? '' : line;
  });
}
