// Works out what a script does with a given input, by reading it. Nothing is run.
import type { Location } from '../../model/evidence.js';

/** Stands in a text for a part that cannot be known, such as the output of `date`. */
export const UNKNOWN_TEXT = '\ue000';
export const isKnownText = (text: string): boolean => !text.includes(UNKNOWN_TEXT);

/** The status of a program that is not known, when it is supposed to fail. */
export const SOME_FAILURE = -1;

const MOST_STEPS = 20_000;
const MOST_WAYS = 64;
const LONGEST_TEXT = 100_000;

/** The script does something that is not modelled, so nothing can be said of how it ends. */
export class Untraceable extends Error {}

export interface Streams {
  /** Shared, so that what one command reads is gone for the next. */
  input: { text: string };
  output: Sink;
  errors: Sink;
}

export interface Sink {
  text: string;
  /** Where it was last written to. */
  location?: Location;
}

/** One way through a script. */
export interface Tracing {
  /** Settles what cannot be known. Both answers are tried, each on a way of its own. */
  settle(known: boolean | undefined): boolean;
  /** Counts a step, so that every loop ends. */
  step(): void;
  /** The last `exit` that was passed. */
  exit?: Location;
}

export function bounded(text: string): string {
  if (text.length > LONGEST_TEXT) throw new Untraceable();
  return text;
}

export function write(sink: Sink, text: string, location?: Location): void {
  sink.text = bounded(sink.text + text);
  sink.location = location ?? sink.location;
}

export function takeInput({ input }: Streams): string {
  const { text } = input;
  input.text = '';
  return text;
}

/** The result of each way through. Undefined when one cannot be traced, or there are too many. */
export function everyWay<T>(follow: (tracing: Tracing) => T): T[] | undefined {
  const results: T[] = [];
  const pending: boolean[][] = [[]];
  let steps = 0;
  for (const answers of pending) {
    let asked = 0;
    const tracing: Tracing = {
      settle(known) {
        if (known !== undefined) return known;
        if (asked === answers.length) {
          if (pending.push([...answers, false]) > MOST_WAYS) throw new Untraceable();
          answers.push(true);
        }
        return answers[asked++] === true;
      },
      step() {
        if (++steps > MOST_STEPS) throw new Untraceable();
      },
    };
    try {
      results.push(follow(tracing));
    } catch (error) {
      if (error instanceof Untraceable || error instanceof RangeError) return undefined;
      throw error;
    }
  }
  return results;
}
