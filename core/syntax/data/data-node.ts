import { isRecord } from '../../collections.js';
import type { Location } from '../../model/evidence.js';

export type KeyPath = readonly (string | number)[];

export interface Position {
  line: number;
  /** Where a string's own text begins: one line later for a YAML block scalar. */
  textLine: number;
  /** The value as it is written. Only JSON gives it. */
  source?: string;
}

/** A parsed file: its plain value, and the position of the nearest thing that a key path reaches. */
export interface ParsedData {
  value: unknown;
  locate(keys: KeyPath): Position;
  /** In YAML, the value of a document before the last. */
  header?: unknown;
}

/** A value in a JSON, YAML or TOML file that knows its line. Asking for what is not there gives an empty node. */
export class DataNode {
  readonly path: string;
  readonly value: unknown;
  readonly #source: ParsedData;
  readonly #keys: KeyPath;

  constructor(path: string, source: ParsedData, keys: KeyPath = [], value: unknown = source.value) {
    this.path = path;
    this.value = value;
    this.#source = source;
    this.#keys = keys;
  }

  /** Whether the key is there, even with a null value. */
  get exists(): boolean {
    return this.value !== undefined;
  }

  get location(): Location {
    return { path: this.path, line: this.#source.locate(this.#keys).line };
  }

  /** Where the first line of a string's text stands. */
  get textLocation(): Location {
    return { path: this.path, line: this.#source.locate(this.#keys).textLine };
  }

  /** The value as it is written in a JSON file. */
  get source(): string | undefined {
    return this.exists ? this.#source.locate(this.#keys).source : undefined;
  }

  /** What a YAML file says before its last document. It has no lines of its own. */
  get header(): DataNode {
    return new DataNode(this.path, { value: this.#source.header, locate: () => ({ line: 1, textLine: 1 }) });
  }

  get(...keys: KeyPath): DataNode {
    const value = keys.reduce(childOf, this.value);
    const source = value === undefined ? { value, locate: this.#source.locate } : this.#source;
    return new DataNode(this.path, source, [...this.#keys, ...keys], value);
  }

  /** A string, number or boolean, as text. */
  string(): string | undefined {
    return ['string', 'number', 'boolean'].includes(typeof this.value) ? String(this.value) : undefined;
  }

  /** The elements of a list. Any other value counts as a list of one, since most formats allow both. */
  items(): DataNode[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.value === undefined || this.value === null ? [] : [this];
  }

  strings(): string[] {
    return this.items().flatMap((item) => item.string() ?? []);
  }

  keys(): string[] {
    return isRecord(this.value) ? Object.keys(this.value) : [];
  }

  entries(): [string, DataNode][] {
    return this.keys().map((key) => [key, this.get(key)]);
  }
}

function childOf(parent: unknown, key: string | number): unknown {
  if (Array.isArray(parent)) return typeof key === 'number' ? parent[key] : undefined;
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}
