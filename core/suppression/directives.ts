import type { Location } from '../model/evidence.js';
import { extensionOf } from '../paths.js';

/** A comment that silences findings. */
export interface Directive {
  location: Location;
  /** Empty for every rule. */
  ruleIds: readonly string[];
  /** Without one, it silences nothing. */
  reason?: string;
  /** The first and the last line that it covers. */
  lines: [first: number, last: number];
}

const MARKER = 'fluency-lint-';
const DIRECTIVE = /^fluency-lint-(disable-next-line|disable-line|disable|enable)(?:\s|$)/;
const MARKDOWN = ['.md', '.mdc', '.mdx', '.markdown'];
const FENCE = /^(`{3,}|~{3,})/;
const CODE_SPAN = /`[^`]*`/g;

interface Comment {
  line: number;
  text: string;
}

/** HTML comments, except those that a document only shows as code. */
function markdownComments(lines: readonly string[]): Comment[] {
  const comments: Comment[] = [];
  let openFence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = FENCE.exec(line.trimStart())?.[1];
    if (fence && (openFence === undefined || fence.startsWith(openFence))) openFence = openFence ? undefined : fence;
    if (openFence !== undefined || !line.includes(MARKER)) continue;
    const start = line.replace(CODE_SPAN, (span) => ' '.repeat(span.length)).indexOf('<!--');
    if (start !== -1) comments.push({ line: index + 1, text: line.slice(start + 4).split('-->')[0] ?? '' });
  }
  return comments;
}

/** The comments of YAML, shell, Make and TOML, of JSON with comments, and of reStructuredText and AsciiDoc. */
function lineComments(lines: readonly string[]): Comment[] {
  return lines.flatMap((line, index) => {
    const start = line.indexOf(MARKER);
    const isComment = start !== -1 && /(?:^|\s)(?:#|\/\/|\.\.)$/.test(line.slice(0, start).trimEnd());
    return isComment ? { line: index + 1, text: line.slice(start) } : [];
  });
}

export function readDirectives(path: string, text: string): Directive[] {
  if (!text.includes(MARKER)) return [];
  const lines = text.split('\n');
  const isMarkdown = MARKDOWN.includes(extensionOf(path));
  const directives: Directive[] = [];
  let open: Directive[] = [];

  for (const { line, text: comment } of isMarkdown ? markdownComments(lines) : lineComments(lines)) {
    const [opening, kind] = DIRECTIVE.exec(comment.trim()) ?? [];
    if (opening === undefined) continue;
    const [ids = '', ...reason] = ` ${comment.trim().slice(opening.length)} `.split(/\s--+\s/);
    const ruleIds = ids.split(/[\s,]+/).filter(Boolean);
    if (kind === 'enable') {
      const closing = open.filter((other) => ruleIds.length === 0 || other.ruleIds.some((id) => ruleIds.includes(id)));
      for (const other of closing) other.lines[1] = line;
      open = open.filter((other) => !closing.includes(other));
      continue;
    }
    const first = kind === 'disable-next-line' ? nextContentLine(lines, line) : line;
    const directive: Directive = {
      location: { path, line },
      ruleIds,
      reason: reason.join(' -- ').trim() || undefined,
      lines: [first, kind === 'disable' ? lines.length : first],
    };
    directives.push(directive);
    if (kind === 'disable') open.push(directive);
  }
  return directives;
}

/** Formatters put a blank line after a comment, and directives can be stacked. */
function nextContentLine(lines: readonly string[], line: number): number {
  let next = line;
  while (lines[next]?.trim() === '' || lines[next]?.includes(`${MARKER}disable-next-line`)) next += 1;
  return next + 1;
}
