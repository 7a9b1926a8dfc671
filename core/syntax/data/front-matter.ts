import { isRecord } from '../../collections.js';
import { DataNode, type ParsedData } from './data-node.js';
import { SyntaxProblem } from './syntax-problem.js';
import { parseYaml } from './yaml.js';

export interface FrontMatter {
  /** An empty node when the document has none. */
  data: DataNode;
  /** The text after it. */
  body: string;
  /** The line on which `body` starts. */
  bodyLine: number;
}

const NOTHING: ParsedData = { value: undefined, locate: () => ({ line: 1, textLine: 1 }) };
const FIRST_LINE = 2;
const KEY = /^[\w-]+:/;
const LIST_MARKER = /^\s*- /;

/** Splits a document at its front matter. As agents do, it forgives unquoted globs and colons, and never fails. */
export function parseFrontMatter(path: string, text: string): FrontMatter {
  const lines = text.startsWith('---') ? text.split('\n') : [];
  const isFence = (line = '') => line.trimEnd() === '---';
  const end = isFence(lines[0]) ? lines.findIndex((line, index) => index > 0 && isFence(line)) : -1;
  const head = lines.slice(1, Math.max(1, end));
  const first = head.find((line) => line.trim() !== '' && !line.startsWith('#'));
  const parsed = end === -1 ? undefined : parseMapping(head);
  // Prose between two rules is no front matter.
  if (end === -1 || (!parsed && first !== undefined && !KEY.test(first))) {
    return { data: new DataNode(path, NOTHING), body: text, bodyLine: 1 };
  }
  const data = parsed ?? parseMapping(entriesOf(head).flatMap(repaired)) ?? NOTHING;
  return { data: new DataNode(path, data), body: lines.slice(end + 1).join('\n'), bodyLine: end + 2 };
}

function parseMapping(lines: readonly string[]): ParsedData | undefined {
  try {
    const parsed = parseYaml(lines.join('\n'), FIRST_LINE);
    return isRecord(parsed.value) ? parsed : undefined;
  } catch (error) {
    if (error instanceof SyntaxProblem || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The lines of each top-level key. */
function entriesOf(lines: readonly string[]): string[][] {
  const entries: string[][] = [];
  for (const line of lines) {
    const current = entries.at(-1);
    if (current && !KEY.test(line)) current.push(line);
    else entries.push([line]);
  }
  return entries;
}

/** Quotes what YAML refuses, and keeps the number of lines. */
function repaired(entry: readonly string[]): readonly string[] {
  if (parseMapping(entry)) return entry;
  const withQuotedItems = entry.map(quoteListItem);
  if (parseMapping(withQuotedItems)) return withQuotedItems;

  const key = KEY.exec(entry[0] ?? '')?.[0];
  const value = entry.join(' ').slice(key?.length).trim();
  return entry.map((_, index) => (key && index === 0 ? `${key} ${JSON.stringify(value)}` : ''));
}

function quoteListItem(line: string): string {
  const marker = LIST_MARKER.exec(line)?.[0];
  if (!marker) return line;
  const item = line.slice(marker.length).trim();
  return /^["']/.test(item) ? line : marker + JSON.stringify(item);
}
