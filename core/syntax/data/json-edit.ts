// Adds to a JSON document by inserting text, so that all which is there stays as it is.
import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parse,
  parseTree,
} from 'jsonc-parser';

const lineStartOf = (text: string, offset: number) => text.lastIndexOf('\n', offset - 1) + 1;
const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(lineStartOf(text, offset), offset))?.[0] ?? '';
const insertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });

function insertionsInto(text: string, holder: Node, key: string | undefined, value: unknown): Edit[] {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const last = holder.children?.at(-1);
  const close = holder.offset + holder.length - 1;
  const end = text.slice(0, close).trimEnd().length;
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const isSpread = text.slice(holder.offset, last?.offset ?? close).includes('\n');
  const lastEnd = last ? last.offset + last.length : end;
  if (last && !isSpread) return [insertion(lastEnd, `, ${name}${JSON.stringify(value)}`)];

  const outer = indentAt(text, holder.offset);
  const newLine = lineEnd + (last ? indentAt(text, last.offset) : outer + step);
  const member = newLine + name + JSON.stringify(value, null, step).replaceAll('\n', newLine);
  if (!last) return [insertion(end, member + (isSpread ? '' : lineEnd + outer))];
  const rest = createScanner(text.slice(lastEnd), true);
  rest.scan();
  const hasComma = text[lastEnd + rest.getTokenOffset()] === ',';
  // A comment at the end of the last line stays on that line.
  return hasComma ? [insertion(end, `${member},`)] : [insertion(lastEnd, ','), insertion(end, member)];
}

/**
 * Puts an item at the end of the list at `keys`, and makes what is missing on the way. A lone text there becomes a
 * list. Undefined when the document does not parse, or holds something else there.
 */
export function withListItem(text: string, keys: readonly string[], item: unknown): string | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) return undefined;
  const depth = keys.findLastIndex((_, index) => findNodeAtLocation(root, keys.slice(0, index + 1))) + 1;
  const holder = findNodeAtLocation(root, keys.slice(0, depth));
  const [key, ...below] = keys.slice(depth);
  if (key === undefined && holder?.type === 'string') {
    const ends = [
      insertion(holder.offset, '['),
      insertion(holder.offset + holder.length, `, ${JSON.stringify(item)}]`),
    ];
    return applyEdits(text, ends);
  }
  if (holder?.type !== (key === undefined ? 'array' : 'object')) return undefined;
  const value = key === undefined ? item : below.reduceRight<unknown>((inner, name) => ({ [name]: inner }), [item]);
  return applyEdits(text, insertionsInto(text, holder, key, value));
}

/** The items of the list at `keys`. A lone value is a list of one. */
export const listAt = (text: string, keys: readonly string[]): unknown[] =>
  [keys.reduce((value, key) => value?.[key], parse(text)) ?? []].flat();
