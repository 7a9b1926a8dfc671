// What the libraries of several languages do alike.
import { regexTest } from '../../../syntax/regex.js';
import {
  asText,
  Exit,
  isKnown,
  isText,
  type LibraryCall,
  Pattern,
  type Value,
} from '../../../syntax/trace/code/values.js';
import { bounded, UNKNOWN_TEXT, Untraceable, write } from '../../../syntax/trace/tracing.js';

export function untraced(): never {
  throw new Untraceable();
}

export const printsTo =
  (stream: 'output' | 'errors', end = '') =>
  ({ args, streams, location }: LibraryCall): Value => {
    write(streams[stream], args.map(asText).join(' ') + end, location);
    return null;
  };

export function exit({ args: [status = null], tracing, location }: LibraryCall): never {
  if (!isKnown(status)) throw new Untraceable();
  tracing.exit = location;
  throw new Exit(typeof status === 'string' ? 1 : Number(status));
}

/** A match is true, and nothing is known of what it holds. */
export function search(pattern: Value | undefined, text: Value | undefined): Value {
  const found = pattern instanceof Pattern && isText(text) ? regexTest(pattern.source, text) : undefined;
  return found === undefined ? UNKNOWN_TEXT : found || null;
}

export function joined(items: Value | undefined, separator: Value | undefined): Value {
  return Array.isArray(items) && isText(separator) ? bounded(items.map(asText).join(separator)) : UNKNOWN_TEXT;
}

/** Asks of one text, or of any in a list. */
export function withAny(choices: Value | undefined, test: (choice: string) => boolean): Value {
  const list = Array.isArray(choices) ? choices : [choices];
  return list.every(isText) ? list.some(test) : UNKNOWN_TEXT;
}

export function pushed(list: Value[], items: readonly Value[]): Value {
  list.push(...items);
  return null;
}
