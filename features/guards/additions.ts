// Turns what is to be added into changes of files. What a file holds already is kept, to the byte.
import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import type { Addition } from '../../core/catalog/agents/formats/additions.js';
import { groupBy } from '../../core/collections.js';
import { readFromDisk } from '../../core/snapshot/disk.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { listAt, withListItem } from '../../core/syntax/data/json-edit.js';
import { Refusal } from '../fix/refusal.js';
import { obstacleTo } from '../fix/write.js';

const BYTE_ORDER_MARK = '\ufeff';

export function withAddition(text: string, addition: Addition): string {
  const start = text.trim() === '' ? (addition.blank ?? ('line' in addition ? text : '{}\n')) : text;
  if ('line' in addition) {
    const lineEnd = start.includes('\r\n') ? '\r\n' : '\n';
    const closed = start === '' || start.endsWith('\n') ? start : start + lineEnd;
    const lines = addition.line.replaceAll('\n', lineEnd) + lineEnd;
    return (lineEnd + closed).includes(lineEnd + lines) ? start : closed + lines;
  }
  const { keys, item, path } = addition;
  if (listAt(start, keys).some((other) => isDeepStrictEqual(other, item))) return start;
  const edited = withListItem(start, keys, item);
  if (edited === undefined) throw new Refusal(`${path} is no JSON with room for a list at \`${keys.join('.')}\``);
  return edited;
}

function contentOf(path: string, { root = '', entries, unwritten }: Snapshot): Uint8Array | undefined {
  const kind = entries.get(path)?.kind;
  if (kind === 'symlink') throw new Refusal(`${path} is a link`);
  if (!kind) {
    const obstacle = obstacleTo(root, path);
    if (obstacle) throw new Refusal(`${obstacle}, outside the files of the repository`);
    return undefined;
  }
  const content = unwritten?.get(path) ?? readFromDisk(root, path);
  if ('problem' in content || !isUtf8(content)) throw new Refusal(`${path} cannot be read as UTF-8`);
  return content;
}

/** Throws a `Refusal` when a file cannot take its additions. */
export function changesFor(additions: readonly Addition[], snapshot: Snapshot): FileChange[] {
  return [...groupBy(additions, ({ path }) => path)].flatMap(([path, own]) => {
    const before = contentOf(path, snapshot);
    const old = Buffer.from(before ?? []).toString();
    const mark = old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    const text = mark + own.reduce(withAddition, old.slice(mark.length));
    return text === old ? [] : [{ path, content: Buffer.from(text), before: before && { path, content: before } }];
  });
}
