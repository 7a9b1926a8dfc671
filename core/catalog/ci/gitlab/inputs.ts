// The inputs of an included file, which are filled in before it is merged.
import { isRecord } from '../../../collections.js';
import { interpolate, placeholder } from '../../../syntax/ci-expression.js';
import { DataNode, type KeyPath, type Position } from '../../../syntax/data/data-node.js';
import { wholeTextOf } from '../jobs.js';

const [OPEN, CLOSE] = ['$[[', ']]'];
const INPUT = /^inputs\.([\w-]+)(?: ?\| ?(?:expand_vars|posix_escape))*$/;
/** Characters that inputs may add to one file. Handed on from file to file, they could double each time. */
const MOST_ADDED = 1_000_000;

/** The file as it reads with what the caller gives, or else with the defaults of its `spec`. */
export function withInputs(file: DataNode, given?: DataNode): DataNode {
  if (!wholeTextOf(file).includes(OPEN)) return file;
  const writtenKeys = new Map<string | number, string>();
  let room = MOST_ADDED;

  function inputFor(expression: string): unknown {
    const [, name = ''] = INPUT.exec(expression) ?? [];
    const value = given?.get(name).value ?? file.header.get('spec', 'inputs', name, 'default').value;
    room -= room > 0 ? (JSON.stringify(value)?.length ?? 0) : 0;
    return room > 0 ? value : undefined;
  }

  function fillText(text: string): string {
    return interpolate(text, OPEN, CLOSE, (inner) => {
      const value = inputFor(inner) ?? placeholder(inner);
      return typeof value === 'object' ? JSON.stringify(value) : String(value);
    });
  }

  function fillKey(key: string): string {
    const filled = fillText(key);
    if (filled !== key) writtenKeys.set(filled, key);
    return filled;
  }

  function fill(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(fill);
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, it]) => [fillKey(key), fill(it)]));
    if (typeof value !== 'string') return value;
    // An input that is the whole value keeps its type.
    const isWhole = value.lastIndexOf(OPEN) === 0 && value.indexOf(CLOSE) === value.length - CLOSE.length;
    return (isWhole ? inputFor(value.slice(OPEN.length, -CLOSE.length).trim()) : undefined) ?? fillText(value);
  }

  function locate(keys: KeyPath): Position {
    const node = keys.reduce(
      (parent, key) => parent.get(parent.get(key).exists ? key : (writtenKeys.get(key) ?? key)),
      file,
    );
    return { line: node.location.line, textLine: node.textLocation.line };
  }

  return new DataNode(file.path, { value: fill(file.value), locate });
}
