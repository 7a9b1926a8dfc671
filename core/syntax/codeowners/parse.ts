import type { Location } from '../../model/evidence.js';
import { compilePattern, type PatternStyle } from './patterns.js';

/** One line of a CODEOWNERS file. */
export interface OwnerRule {
  pattern: string;
  /** Users, teams, roles and addresses, as written. */
  owners: readonly string[];
  location: Location;
  /** The section that it stands in. */
  section?: string;
  /** Its section asks for no approval. */
  optional: boolean;
}

export interface OwnersDialect {
  /** It has sections, and exclusions within them. Without, a line with any fault is passed over. */
  sections: boolean;
  patterns: PatternStyle;
}

export interface ParsedRule {
  rule: OwnerRule;
  /** `!pattern`: the section gives matching files no owner, whatever follows. */
  excludes: boolean;
  matches(path: string): boolean;
}

/** A backslash keeps the space after it inside the word. */
const WORD = /(?:\\.|[^\s\\])+/g;
const HANDLE = /^@@?[\w.-][\w./-]*$/;
const ADDRESS = /^[^@\s]+@[\w.-]+$/;
const SECTION_HEADER = /^(\^?)\[([^\]]+)\](?:\[\d*\])?(?=\s|$)/;
/** Negation, character ranges and an escaped `#` are gitignore syntax that a file without sections may not use. */
const REFUSED = /^!|^\\#|(?<!\\)\[/;

const isOwner = (word: string): boolean => HANDLE.test(word) || ADDRESS.test(word);

function* linesOf(path: string, text: string) {
  for (const [index, raw] of text.split('\n').entries()) {
    const content = raw.trim();
    if (content !== '' && !content.startsWith('#')) yield { content, location: { path, line: index + 1 } };
  }
}

function parsePlain(path: string, text: string, style: PatternStyle): ParsedRule[] {
  const rules: ParsedRule[] = [];
  for (const { content, location } of linesOf(path, text)) {
    const [pattern = '', ...words] = content.match(WORD) ?? [];
    const comment = words.findIndex((word) => word.startsWith('#'));
    const owners = comment === -1 ? words : words.slice(0, comment);
    if (REFUSED.test(pattern) || !owners.every(isOwner)) continue;
    const rule = { pattern, owners, location, optional: false };
    rules.push({ rule, excludes: false, matches: compilePattern(pattern, style) });
  }
  return rules;
}

function parseSections(path: string, text: string, style: PatternStyle): ParsedRule[] {
  const rules: ParsedRule[] = [];
  let section: { name?: string; optional: boolean; owners: string[] } = { optional: false, owners: [] };
  for (const { content, location } of linesOf(path, text)) {
    const header = SECTION_HEADER.exec(content);
    if (header) {
      const owners = content.slice(header[0].length).split(/\s+/).filter(isOwner);
      section = { name: header[2], optional: header[1] === '^', owners };
      continue;
    }
    const [pattern = '', ...words] = content.match(WORD) ?? [];
    const owners = words.length > 0 ? words.filter(isOwner) : section.owners;
    const excludes = pattern.startsWith('!');
    const rule = { pattern, owners, location, section: section.name, optional: section.optional };
    rules.push({ rule, excludes, matches: compilePattern(pattern.slice(excludes ? 1 : 0), style) });
  }
  return rules;
}

export const parseOwners = (path: string, text: string, { sections, patterns }: OwnersDialect): ParsedRule[] =>
  (sections ? parseSections : parsePlain)(path, text, patterns);

export const hasSections = (text: string): boolean => text.split('\n').some((line) => SECTION_HEADER.test(line));
