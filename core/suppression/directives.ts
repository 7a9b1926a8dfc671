import type { Location } from '../model/evidence.js';
import { extensionOf } from '../paths.js';
import { maskSecrets } from '../secrets/mask.js';

/** A comment that silences findings. */
export interface Directive {
  location: Location;
  /** Empty for every rule. */
  ruleIds: readonly string[];
  /** Without one, it silences nothing. */
  reason?: string;
  /** The first and the last line that it covers. */
  lines: [first: number, last: number];
  /** The rules that a later comment turns on again by name, each with that comment's line. */
  enabled: Map<string, number>;
}

const MARKER = 'fluency-lint-';
const DIRECTIVE = /^fluency-lint-(disable-next-line|disable-line|disable|enable)(?:\s|$)/;
/** An HTML comment that starts with the marker, or has its text on the next line. */
const DIRECTIVE_OPENING = /<!--\s*(?:fluency-lint-|$)/;
const MARKDOWN = ['.md', '.mdc', '.mdx', '.markdown'];
const FENCE = /^(`{3,}|~{3,})/;
const CODE_SPAN = /`[^`]*`/g;
const MOST_COMMENT_LINES = 20;

interface Comment {
  line: number;
  lastLine: number;
  text: string;
}

/** HTML comments, except those that a document only shows as code. */
function markdownComments(lines: readonly string[]): Comment[] {
  const comments: Comment[] = [];
  let openFence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = FENCE.exec(line.trimStart())?.[1];
    if (fence && (openFence === undefined || fence.startsWith(openFence))) openFence = openFence ? undefined : fence;
    if (openFence !== undefined || !line.includes('<!--')) continue;
    const outsideCode = line.replace(CODE_SPAN, (span) => ' '.repeat(span.length));
    const start = outsideCode.search(DIRECTIVE_OPENING);
    if (start !== -1) comments.push(commentFrom(line.slice(start + '<!--'.length), index, lines));
  }
  return comments;
}

/** A comment can go on below the line that opens it. One that is not closed soon ends with that line. */
function commentFrom(opening: string, index: number, lines: readonly string[]): Comment {
  const parts = [opening, ...lines.slice(index + 1, index + MOST_COMMENT_LINES)];
  const more = Math.max(
    0,
    parts.findIndex((part) => part.includes('-->')),
  );
  const whole = parts
    .slice(0, more + 1)
    .map((part) => part.trim())
    .join(' ');
  return { line: index + 1, lastLine: index + 1 + more, text: whole.split('-->')[0] ?? '' };
}

/** The comments of YAML, shell, Make and TOML, of JSON with comments, and of reStructuredText and AsciiDoc. */
function lineComments(lines: readonly string[]): Comment[] {
  return lines.flatMap((line, index) => {
    const start = line.indexOf(MARKER);
    const isComment = start !== -1 && /(?:^|\s)(?:#|\/\/|\.\.)$/.test(line.slice(0, start).trimEnd());
    return isComment ? { line: index + 1, lastLine: index + 1, text: line.slice(start) } : [];
  });
}

export function readDirectives(path: string, text: string): Directive[] {
  if (!text.includes(MARKER)) return [];
  const lines = text.split('\n');
  const isMarkdown = MARKDOWN.includes(extensionOf(path));
  const directives: Directive[] = [];
  let open: Directive[] = [];

  for (const { line, lastLine, text: comment } of isMarkdown ? markdownComments(lines) : lineComments(lines)) {
    const [opening, kind] = DIRECTIVE.exec(comment.trim()) ?? [];
    if (opening === undefined) continue;
    const [ids = '', ...reason] = ` ${comment.trim().slice(opening.length)} `.split(/\s--+\s/);
    const ruleIds = ids.split(/[\s,]+/).filter(Boolean);
    if (kind === 'enable') {
      open = enable(open, ruleIds, line);
      continue;
    }
    const first = kind === 'disable-next-line' ? nextContentLine(lines, lastLine) : line;
    const directive: Directive = {
      location: { path, line },
      ruleIds,
      reason: maskSecrets(reason.join(' -- ').trim()) || undefined,
      lines: [first, kind === 'disable' ? lines.length : first],
      enabled: new Map(),
    };
    directives.push(directive);
    if (kind === 'disable') open.push(directive);
  }
  return directives;
}

/** Turns the named rules on again, or all when none is named. Gives the ranges that still silence something. */
function enable(open: readonly Directive[], ruleIds: readonly string[], line: number): Directive[] {
  const stillOpen: Directive[] = [];
  for (const directive of open) {
    const { enabled, ruleIds: silenced } = directive;
    for (const id of ruleIds) enabled.set(id, enabled.get(id) ?? line);
    const isClosed = ruleIds.length === 0 || (silenced.length > 0 && silenced.every((id) => enabled.has(id)));
    if (isClosed) directive.lines[1] = line;
    else stillOpen.push(directive);
  }
  return stillOpen;
}

/** Formatters put a blank line after a comment, and directives can be stacked. */
function nextContentLine(lines: readonly string[], line: number): number {
  let next = line;
  while (lines[next]?.trim() === '' || lines[next]?.includes(`${MARKER}disable-next-line`)) next += 1;
  return next + 1;
}
