import type { ToolResult } from '../../catalog/agents/formats/transcript.js';
import { groupBy } from '../../collections.js';
import type { CheckRunRecord } from '../../model/observations.js';
import { secondsIn } from '../../time.js';
import { NOT_STARTED, namesFileAndLine, showsCacheHit } from '../command-output.js';
import type { KnownCommand, Workplace } from './workplace.js';

export type Stamp = Pick<CheckRunRecord, 'reader' | 'source' | 'time' | 'line' | 'agent'>;

export interface TypedCommand {
  text: string;
  directory: string;
}

interface Ending extends Pick<CheckRunRecord, 'seconds' | 'cached' | 'namesLine'> {
  stamp: Stamp;
  exitCode?: number;
}

/** What one log may keep in memory. The latest are kept. */
const MOST = { commands: 1000, runs: 100, output: 32 * 1024 };

const LOOKING = new Set('awk cat cd echo find git grep head ls nl pwd rg sed sort tail tree wc'.split(' '));

/** Most of what an agent types only looks around. */
const onlyLooks = (text: string): boolean =>
  text.split(/[|;&\n]/).every((part) => part.trim() === '' || LOOKING.has(part.trim().split(' ', 1)[0] ?? ''));

function resultOf({ exitCode }: Ending, { tellsResult }: KnownCommand): CheckRunRecord['result'] {
  if (exitCode === undefined || !tellsResult) return 'unknown';
  if (NOT_STARTED.includes(exitCode)) return 'could-not-run';
  return exitCode === 0 ? 'passed' : 'failed';
}

function recordOf(ending: Ending, known: KnownCommand, command: string, directory: string): CheckRunRecord {
  const result = resultOf(ending, known);
  return {
    kind: 'check-run',
    ...ending.stamp,
    command,
    directory,
    layers: known.layers,
    result,
    seconds: known.tellsTime && result !== 'unknown' ? ending.seconds : undefined,
    quick: known.quick,
    duringWork: true,
    cached: result === 'passed' ? ending.cached : undefined,
    namesLine: result === 'failed' ? ending.namesLine : undefined,
  };
}

/** The commands of one log. They are followed only at its end, so that a log of any length costs a bounded number. */
export class CommandHistory {
  readonly #commands = new Map<string, TypedCommand & { endings: Ending[] }>();
  /** How many runs gave way to later ones. */
  dropped = 0;

  add(command: TypedCommand, stamp: Stamp, { exitCode, seconds, output = '' }: ToolResult): void {
    if (onlyLooks(command.text)) return;
    const key = `${command.directory}\0${command.text}`;
    const entry = this.#commands.get(key) ?? { ...command, endings: [] };
    // Setting it anew moves it to the end, so the first entry is the one unused for longest.
    this.#commands.delete(key);
    this.#commands.set(key, entry);
    const end = output.slice(-MOST.output);
    const shown = exitCode === 0 ? { cached: showsCacheHit(end) } : { namesLine: namesFileAndLine(end) };
    entry.endings.push({ stamp, exitCode, seconds: secondsIn(seconds), ...shown });
    this.dropped += entry.endings.splice(0, entry.endings.length - MOST.runs).length;

    for (const [oldest, { endings }] of this.#commands) {
      if (this.#commands.size <= MOST.commands) break;
      this.#commands.delete(oldest);
      this.dropped += endings.length;
    }
  }

  /** The runs that validate something, in the order of the log. */
  records(workplace: Workplace): CheckRunRecord[] {
    const byLine = (a: CheckRunRecord, b: CheckRunRecord) => (a.line ?? 0) - (b.line ?? 0);
    const all = [...this.#commands.values()].flatMap(({ text, directory, endings }) => {
      const known = workplace.interpret(text, directory);
      const { name } = known;
      return name === undefined ? [] : endings.map((ending) => recordOf(ending, known, name, directory));
    });
    const kept = [...groupBy(all.sort(byLine), ({ command }) => command).values()].flatMap((runs) =>
      runs.slice(-MOST.runs),
    );
    this.dropped += all.length - kept.length;
    return kept.sort(byLine);
  }
}
