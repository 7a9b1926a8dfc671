import { lookUpIn } from '../../catalog/interpreters/look-up.js';
import { INTERPRETERS } from '../../catalog/interpreters/table.js';
import type { Script } from '../../catalog/runners/types.js';
import type { Location } from '../../model/evidence.js';
import { extensionOf } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';

/** The code of a hook. */
export interface HookSource {
  path: string;
  firstLine: number;
  /** The id of its interpreter. */
  language: string;
  /** As written. */
  text: string;
  /** Without comments. */
  lines: readonly string[];
  /** It stands in a settings file, where code is often an argument in quotes. */
  inline: boolean;
}

/** A line of a source. */
export interface HookLine {
  source: HookSource;
  index: number;
}

const SLASH_LANGUAGES = ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '.go', '.rs', '.php', '.cs', '.kts', '.dart'];
const SLASH_SHEBANG = /^#!.{0,80}\b(?:node|bun|deno|tsx|php)\b/;
const DOCSTRING_START = /^[ru]?("""|''')/;
/** Longer lines are data or minified code. */
const LONGEST_LINE = 4000;

export function sourceOfFile(files: Files, path: string): HookSource | undefined {
  const text = files.text(path);
  if (text === undefined) return undefined;
  const usesSlashes = SLASH_LANGUAGES.includes(extensionOf(path)) || SLASH_SHEBANG.test(text);
  const code = usesSlashes
    ? linesOf(withoutComments(text, 'slash'))
    : withoutDocstrings(linesOf(text)).map((line) => withoutComments(line, 'hash'));
  const language = lookUpIn(INTERPRETERS).ofFile(path, text).id;
  return { path, firstLine: 1, language, text, lines: code, inline: false };
}

export function sourceOfScript({ text, location }: Script): HookSource {
  const lines = linesOf(withoutComments(text, 'hash'));
  return { path: location.path, firstLine: location.line, language: 'shell', text, lines, inline: true };
}

export function hookLinesWhere(
  sources: readonly HookSource[],
  test: (line: string, source: HookSource) => boolean,
): HookLine[] {
  return sources.flatMap((source) =>
    source.lines.flatMap((line, index) => (test(line, source) ? [{ source, index }] : [])),
  );
}

export const locationOf = ({ source, index }: HookLine): Location => ({
  path: source.path,
  line: source.firstLine + index,
});

/** The spot's line, with some of those before and after it. */
export function textAround({ source, index }: HookLine, before = 0, after = 0): string {
  return source.lines.slice(Math.max(0, index - before), index + after + 1).join('\n');
}

const linesOf = (text: string) => text.split('\n').map((line) => line.slice(0, LONGEST_LINE).trimEnd());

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
