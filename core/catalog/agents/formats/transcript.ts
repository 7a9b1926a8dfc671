import { isRecord } from '../../../collections.js';
import { jsonIn } from '../../../text.js';

export type Entry = Readonly<Record<string, unknown>>;
export type Decision = 'ask' | 'deny' | 'block';

/** A tool that the agent asked for. */
export interface ToolCall {
  command?: string;
  /** Where the command ran, when that is not where the session did. */
  directory?: string;
  /** The files that it writes. */
  edits?: readonly string[];
}

export interface ToolResult {
  /** Undefined when the log does not tell, as for a command that goes on in the background. */
  exitCode?: number;
  /** The tool itself reported an error. */
  failed?: boolean;
  decision?: Decision;
  seconds?: number;
  output?: string;
}

/** What a format tells of a log, in the terms that all agents share. */
export interface Listener {
  session(fields: { id?: string; cwd?: string; projectHash?: string; model?: string }): void;
  /** The agent's own words. */
  said(text: string): void;
  /** One without an id is passed over, since any result could be taken for its own. */
  call(id: string | undefined, call: ToolCall): void;
  /** Only the first result of a call counts. */
  result(id: string | undefined, result: ToolResult): void;
  decided(decision: Decision): void;
}

/** One agent's logs. */
export interface TranscriptFormat {
  /** Whether a line shows that the log is this agent's. */
  recognizes(entry: Entry): boolean;
  /** Starts on one log. The function that it gives returns false for a line that is not in this format. */
  open(listener: Listener): (entry: Entry) => boolean;
}

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const numberOf = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

export const entryOf = (value: unknown): Entry => (isRecord(value) ? value : {});

export const entriesOf = (value: unknown): Entry[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** Content is a string, or a list of parts that have text. */
export const contentOf = (value: unknown): string =>
  textOf(value) ??
  entriesOf(value)
    .map((part) => textOf(part.text) ?? '')
    .join('\n');

export function parseEntry(text: string | undefined): Entry | undefined {
  const value = jsonIn(text ?? '');
  return isRecord(value) ? value : undefined;
}

const REFUSAL_LENGTH = 2000;

/** Looks only at the start, where an agent puts its own words. What a program printed may quote anything. */
export function decisionIn(text: string, marks: readonly (readonly [RegExp, Decision])[]): Decision | undefined {
  const start = text.slice(0, REFUSAL_LENGTH);
  return marks.find(([pattern]) => pattern.test(start))?.[1];
}
