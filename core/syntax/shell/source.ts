import { type ParsedScript, parse } from 'unbash';
import type { Location } from '../../model/evidence.js';
import { lineFinder } from '../../text.js';

const CI_EXPRESSION = /\$\{\{([^{}\n]{0,300})\}\}/g;
const DOCUMENT = /\.(?:mdx?|mdc|markdown|rst|adoc|txt)$/i;
const PLACEHOLDER = /<\w[\w ./:|-]{0,60}(?<! )>/g;
const POWERSHELL_BLOCK = /^[ \t]{0,40}(?:\}.*|(?:if|elseif|foreach|while) ?\(.*|(?:try|catch|finally|else) ?\{.*)$/gm;
const PLAIN_NAME = /^[\w.-]+$/;

/** A CI system's `${{ a.b }}` is no shell syntax, so it becomes a variable. */
function asVariable(_: string, expression: string): string {
  const name = expression.trim().replace(/^env\./, '');
  return `\${${PLAIN_NAME.test(name) ? name.replace(/\W/g, '_') : 'expression'}}`;
}

export interface Source {
  text: string;
  /** The file, when the text is a whole script file. */
  file?: string;
  /** Another script loads it, and may look at what it leaves behind. */
  isLibrary?: boolean;
  locate(offset: number): Location;
}

export interface ParsedSource {
  source: Source;
  script: ParsedScript;
}

/** In a document, `<name>` stands for a value and redirects nothing. */
export const escapeSlots = (text: string): string =>
  text.replace(PLACEHOLDER, (name) => name.replace(/[<> |]/g, '\\$&'));

export function parseShell(
  written: string,
  start: Location,
  file?: string,
  parseText: (text: string) => ParsedScript = parse,
): ParsedSource {
  const plain = DOCUMENT.test(start.path) ? escapeSlots(written) : written;
  const whole = plain.replaceAll('\r\n', '\n').replace(CI_EXPRESSION, asVariable);
  const first = parseText(whole);
  // A CI step may be PowerShell, whose plain commands read like the shell's once its blocks are taken away.
  const text = first.errors?.length ? whole.replace(POWERSHELL_BLOCK, ':') : whole;
  const lineAt = lineFinder(text);
  // A JSON string stands on one line, however many it holds.
  const oneLine = /\.jsonc?$/.test(start.path);
  const locate = (offset: number) => (oneLine ? start : { path: start.path, line: start.line + lineAt(offset) - 1 });
  return { source: { text, file, locate }, script: text === whole ? first : parseText(text) };
}

/** The words of one simple command, without their quotes. Nothing is expanded. */
export function splitWords(text: string): string[] {
  const command = parse(text).commands[0]?.command;
  if (command?.type !== 'Command' || !command.name) return [];
  return [command.name, ...command.args].map((word) => (word.type === 'Word' ? word.value : word.text));
}

const SAFE_WORD = /^[\w@%+=:,./${}-]+$/;

/** Shell text that gives these words. */
export const quoteWords = (words: readonly string[]): string =>
  words.map((word) => (SAFE_WORD.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
