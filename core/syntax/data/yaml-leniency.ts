// libyaml and its ports, which CI systems use, accept a few things that YAML 1.2 forbids.
import { type Document, isCollection, isScalar, type Range, visit, type YAMLError } from 'yaml';

const DOCUMENT_MARKER = /\n(?:---|\.\.\.)\s/;
const DEEPEST_INDENT = 200;

/** `"a"# comment` is read rightly in spite of the error. */
export const isHarmless = ({ message }: YAMLError): boolean => message.startsWith('Comments must be separated');

/** The offset after the quoted string that opens at `start`. */
function endOfString(text: string, start: number): number | undefined {
  const quote = text[start];
  for (let index = start + 1; index < text.length; index++) {
    const isEscape = quote === '"' ? text[index] === '\\' : text.startsWith("''", index);
    if (isEscape) index++;
    else if (text[index] === quote) return index + 1;
  }
  return undefined;
}

/** The offset after the flow collection or quoted string that opens at `start`, whatever its indentation. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let previous = ',';
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    if (/\s/.test(character)) continue;
    const isComment = character === '#' && /[\s"'\]}]/.test(text.charAt(index - 1));
    // Inside a plain word, as in `it's`, a quote opens nothing.
    const isString = `"'`.includes(character) && '[{,:'.includes(previous);
    if (isString) index = (endOfString(text, index) ?? Infinity) - 1;
    if (isComment) index = text.indexOf('\n', index);
    if (index === -1 || index >= text.length) return undefined;
    if (isComment) continue;
    depth += Number('[{'.includes(character)) - Number(']}'.includes(character));
    if (depth === 0) return index + 1;
    previous = character;
  }
  return undefined;
}

/** What the parser read of the last outermost flow collection or quoted string before `offset`. */
function valueBefore(documents: readonly Document[], offset: number): Range | undefined {
  let found: Range | undefined;
  for (const document of documents) {
    visit(document, (_, node) => {
      const isDelimited = isCollection(node) ? node.flow : isScalar(node) && node.type?.startsWith('QUOTE');
      const range = isCollection(node) || isScalar(node) ? node.range : undefined;
      if (!isDelimited || !range) return undefined;
      if (range[0] >= offset) return visit.BREAK;
      found = range;
      return visit.SKIP;
    });
  }
  return found;
}

/**
 * Indents a list, mapping or quoted string that goes on further left than it may. Space at the start of such a line
 * is no part of the value, so values and line numbers stay as they are. `end` is where the mended value ends.
 */
export function indentContinuation(text: string, documents: readonly Document[], error: YAMLError) {
  const [start, givenUpAt = 0] = valueBefore(documents, error.pos[0]) ?? [];
  const end = start === undefined ? undefined : endOfValue(text, start);
  if (start === undefined || end === undefined || end <= givenUpAt) return undefined;
  const value = text.slice(start, end);
  if (!value.includes('\n') || DOCUMENT_MARKER.test(value)) return undefined;
  const column = start - text.lastIndexOf('\n', start) - 1;
  const indented = value.replaceAll('\n', `\n${' '.repeat(Math.min(column + 1, DEEPEST_INDENT))}`);
  return { text: text.slice(0, start) + indented + text.slice(end), end: start + indented.length };
}
