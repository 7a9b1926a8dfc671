import type { Location } from '../../../model/evidence.js';
import { bounded, isKnownText, type Streams, type Tracing, UNKNOWN_TEXT, Untraceable } from '../tracing.js';

/** Something of the language's own library, by its dotted name. */
export class Named {
  constructor(readonly name: string) {}
}

export class Pattern {
  constructor(readonly source: string) {}
}

export type Callable = (args: readonly Value[], named?: ReadonlyMap<string, Value>) => Value;

/** A value that is not known at all is `UNKNOWN_TEXT`. */
export type Value = string | number | boolean | null | Value[] | Map<Value, Value> | Named | Pattern | Callable;

/** The program ends. */
export class Exit {
  constructor(readonly status: number) {}
}

/** A call of something in the library. */
export interface LibraryCall {
  args: readonly Value[];
  named: ReadonlyMap<string, Value>;
  streams: Streams;
  tracing: Tracing;
  location: Location;
  variable(name: string): string | undefined;
  isTrue(value: Value): boolean;
}

/** What is known of one language's library. */
export interface Library {
  /** Modules that decide nothing for a hook. Any other may. */
  modules: readonly string[];
  constants: Readonly<Record<string, Value>>;
  functions: Readonly<Record<string, (call: LibraryCall) => Value>>;
  /** The methods of texts, lists, records and patterns. Undefined when the result cannot be told. */
  method(name: string, self: Value, call: LibraryCall): Value | undefined;
  /** The dotted names of standard input, and of the record of variables. */
  input: string;
  variables: string;
  /** An empty list is false, and a missing member is an error. */
  isStrict: boolean;
}

export const isKnown = (value: Value | undefined): boolean => typeof value !== 'string' || isKnownText(value);

export const isText = (value: Value | undefined): value is string => typeof value === 'string' && isKnownText(value);

export const asText = (value: Value): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : UNKNOWN_TEXT;

export function fromJson(text: Value | undefined): Value {
  if (!isText(text)) return UNKNOWN_TEXT;
  try {
    return JSON.parse(text, (_, value) =>
      value && typeof value === 'object' && !Array.isArray(value) ? new Map(Object.entries(value)) : value,
    );
  } catch {
    throw new Untraceable();
  }
}

export function toJson(value: Value | undefined, tracing: Tracing): string {
  const text = JSON.stringify(value ?? null, (_, inner) => {
    tracing.step();
    return inner instanceof Map ? Object.fromEntries(inner) : inner;
  });
  return bounded(text ?? UNKNOWN_TEXT);
}

export function contains(whole: Value, part: Value): Value {
  if (!isKnown(whole) || !isKnown(part)) return UNKNOWN_TEXT;
  if (typeof whole === 'string') return typeof part === 'string' ? whole.includes(part) : UNKNOWN_TEXT;
  const items = whole instanceof Map ? [...whole.keys()] : whole;
  return Array.isArray(items) && items.every(isKnown) ? items.includes(part) : UNKNOWN_TEXT;
}
