import type { Decision, Listener, ToolResult } from '../../catalog/agents/formats/transcript.js';
import { modelFamilyOf } from '../../catalog/agents/marks.js';
import type { ObservedRecord, SessionRecord, SessionTag } from '../../model/observations.js';
import { timeIn } from '../../time.js';
import { CommandHistory, type Stamp, type TypedCommand } from './commands.js';
import type { Workplace } from './workplace.js';

/** What one log may keep in memory. Of records, the latest of each kind are kept. */
const MOST = { records: 500, tags: 500, mentions: 500, openCalls: 1000, closedCalls: 2000, commandLength: 2000 };

const TAG = /\[([A-Z][A-Z_]{3,39})\](?![([])(?::? ?`?(#\d{1,9}|\w[\w-]{1,47})(?![\w-]))?/g;
/** `#12`, `SHOP-12` or `slow-login`. A plain word is prose, and a long run of characters may be a key. */
const THREAD_ID = /^(?:#\d+|[A-Z]{2,10}-\d{1,9}|[a-z\d]{1,15}(?:[-_][a-z\d]{1,15}){1,6})$/;
const WORD = /#?[\w-]+/g;

interface OpenCall {
  command?: TypedCommand;
  edits: readonly string[];
  started?: number;
  line: number;
}

function dropOldest(collection: Map<string, unknown> | Set<string>, most: number): void {
  if (collection.size <= most) return;
  const [oldest = ''] = collection.keys();
  collection.delete(oldest);
}

/** Turns the events of one log into records. They hold no text of the log but words that may be ids. */
export class SessionLog implements Listener {
  readonly #workplace: Workplace;
  readonly #agent: string;
  readonly #source: string;
  readonly #kept = new Map<string, ObservedRecord[]>();
  readonly #tags = new Map<string, SessionTag>();
  readonly #mentions = new Set<string>();
  readonly #open = new Map<string, OpenCall>();
  readonly #closed = new Set<string>();
  readonly #commands = new CommandHistory();
  #id: string | undefined;
  #cwd: string | undefined;
  /** Where the agent is in the repository. Undefined while it works elsewhere. */
  #directory: string | undefined;
  #belongs = false;
  #modelFamily: string | undefined;
  #line = 0;
  #start = Number.POSITIVE_INFINITY;
  #end = Number.NEGATIVE_INFINITY;
  #time: number | undefined;
  #dropped = 0;

  constructor(workplace: Workplace, agent: string, source: string) {
    this.#workplace = workplace;
    this.#agent = agent;
    this.#source = source;
  }

  /** Moves on to a line. One without a time has that of the line before it. */
  at(line: number, timestamp: string | undefined): void {
    const time = Date.parse(timeIn(timestamp) ?? '');
    this.#line = line;
    if (Number.isNaN(time)) return;
    this.#time = time;
    // The lines of a log that was resumed, or whose clock was set, are not in the order of their times.
    this.#start = Math.min(this.#start, time);
    this.#end = Math.max(this.#end, time);
  }

  session({ id, cwd, projectHash, model }: Parameters<Listener['session']>[0]): void {
    this.#id ||= id?.slice(0, 100);
    if (model) this.#modelFamily = modelFamilyOf(model) ?? this.#modelFamily;
    const folder = projectHash ? this.#workplace.folderWithHash(projectHash) : cwd;
    if (folder === undefined || folder === this.#cwd) return;
    this.#cwd = folder;
    this.#directory = this.#workplace.pathOf(folder);
    this.#belongs ||= this.#directory !== undefined;
  }

  said(text: string): void {
    if (this.#directory === undefined) return;
    for (const [word] of text.matchAll(WORD)) {
      if (!THREAD_ID.test(word) || this.#mentions.has(word)) continue;
      dropOldest(this.#mentions.add(structuredClone(word)), MOST.mentions);
    }
    for (const [, tag = '', word = ''] of text.matchAll(TAG)) {
      const id = THREAD_ID.test(word) ? word : undefined;
      const key = `${tag} ${id}`;
      const known = this.#tags.get(key);
      if (known) known.count++;
      // A copy, since a slice would keep the whole message in memory.
      else if (this.#tags.size < MOST.tags) this.#tags.set(key, structuredClone({ tag, id, count: 1 }));
    }
  }

  call(
    id: string | undefined,
    { command, directory: folder = '.', edits = [] }: Parameters<Listener['call']>[1],
  ): void {
    if (!id || this.#directory === undefined || this.#open.has(id) || this.#closed.has(id)) return;
    const workplace = this.#workplace;
    const directory = workplace.pathOf(this.#cwd ?? '', folder);
    const paths = edits.flatMap((path) => workplace.pathOf(this.#cwd ?? '', folder, path) ?? []);
    this.#open.set(id, {
      command:
        command && command.length <= MOST.commandLength && directory !== undefined
          ? { text: command, directory }
          : undefined,
      edits: paths.filter((path) => workplace.isGuidance(path)),
      started: this.#time,
      line: this.#line,
    });
    dropOldest(this.#open, MOST.openCalls);
  }

  result(id: string | undefined, result: ToolResult): void {
    const call = id && this.#open.get(id);
    if (!call) return;
    this.#open.delete(id);
    dropOldest(this.#closed.add(id), MOST.closedCalls);
    const stamp = this.#stamp(call.line);
    if (!stamp) return;

    const { decision, failed, exitCode } = result;
    if (decision) {
      const known = call.command && this.#workplace.interpret(call.command.text, call.command.directory);
      this.#keep({ kind: 'guard-decision', ...stamp, decision, operation: known?.operation });
      return;
    }
    for (const path of failed || exitCode ? [] : call.edits) this.#keep({ kind: 'guidance-edit', ...stamp, path });
    if (call.command)
      this.#commands.add(call.command, stamp, { ...result, seconds: result.seconds ?? this.#timeSince(call) });
  }

  decided(decision: Decision): void {
    const stamp = this.#directory === undefined ? undefined : this.#stamp(this.#line);
    if (stamp) this.#keep({ kind: 'guard-decision', ...stamp, decision });
  }

  /** How many records gave way to later ones. */
  get dropped(): number {
    return this.#dropped + this.#commands.dropped;
  }

  get belongs(): boolean {
    return this.#belongs;
  }

  /** Empty for a log with no time in it. */
  records(): ObservedRecord[] {
    const stamp = this.#stamp(1);
    if (!stamp) return [];
    const session: SessionRecord = {
      kind: 'session',
      ...stamp,
      agent: this.#agent,
      id: this.#id || this.#source,
      start: new Date(this.#start).toISOString(),
      time: new Date(this.#end).toISOString(),
      modelFamily: this.#modelFamily,
      tags: [...this.#tags.values()],
      mentions: [...this.#mentions],
    };
    return [session, ...[...this.#kept.values()].flat(), ...this.#commands.records(this.#workplace)];
  }

  /** A call and its result on one line share a time, which tells nothing. */
  #timeSince({ line, started }: OpenCall): number | undefined {
    const seconds = line < this.#line && started && this.#time ? (this.#time - started) / 1000 : 0;
    return seconds > 0 ? seconds : undefined;
  }

  #stamp(line: number): Stamp | undefined {
    if (this.#time === undefined) return undefined;
    const time = new Date(this.#time).toISOString();
    return { reader: 'transcript', source: this.#source, time, line, agent: this.#agent };
  }

  #keep(record: ObservedRecord): void {
    const records = this.#kept.get(record.kind) ?? [];
    this.#kept.set(record.kind, records);
    if (records.push(record) <= MOST.records) return;
    records.shift();
    this.#dropped++;
  }
}
