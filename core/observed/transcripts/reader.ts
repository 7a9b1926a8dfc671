import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Entry, entriesOf, parseEntry, textOf } from '../../catalog/agents/formats/transcript.js';
import { compareText, groupBy, unique } from '../../collections.js';
import { codeOf, messageOf, UsageError } from '../../errors.js';
import { type Observations, type ObservedRecord, recordsOf, type SessionRecord } from '../../model/observations.js';
import { sum } from '../../numbers.js';
import { countOf } from '../../text.js';
import { readLines } from './lines.js';
import { SessionLog } from './session.js';
import type { Workplace } from './workplace.js';

/** Other JSON files in an agent's folder are its settings and credentials, which are never opened. */
const LOG_NAME = /\.jsonl(?:\.zst)?$|^session-.*\.json$/;
/** Some older logs are one JSON document, which cannot be streamed. */
const LARGEST_DOCUMENT = 32 * 1024 * 1024;

/** Links are not followed, since they could lead out of the folder that was given. */
function logsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return logsUnder(path);
    return entry.isFile() && LOG_NAME.test(entry.name) ? path : [];
  });
}

function logsAt(path: string): string[] {
  try {
    return statSync(path).isDirectory() ? logsUnder(resolve(path)) : [resolve(path)];
  } catch (error) {
    throw new UsageError(`--transcripts: ${path} could not be read (${codeOf(error) ?? messageOf(error)}).`);
  }
}

async function readEntries(file: string, onEntry: (entry: Entry | undefined, line: number) => void): Promise<void> {
  if (file.endsWith('.json')) {
    if (statSync(file).size > LARGEST_DOCUMENT) throw new Error('it is one JSON document of over 32 MiB');
    const document = parseEntry(readFileSync(file, 'utf8'));
    for (const entry of [document, ...entriesOf(document?.messages)]) onEntry(entry, 1);
    return;
  }
  let line = 0;
  await readLines(file, (text) => {
    line++;
    if (text === undefined || text.trim() !== '') onEntry(parseEntry(text?.trimStart()), line);
  });
}

async function readLog(file: string, workplace: Workplace) {
  const source = basename(file);
  let log: SessionLog | undefined;
  let read: ((entry: Entry) => boolean) | undefined;
  let skipped = 0;
  let fault: string | undefined;
  await readEntries(file, (entry, line) => {
    const agent = entry && !log ? workplace.agents.find(({ transcript }) => transcript?.recognizes(entry)) : undefined;
    if (agent) {
      log = new SessionLog(workplace, agent.id, source);
      read = agent.transcript?.open(log);
    }
    log?.at(line, textOf(entry?.timestamp ?? entry?.startTime));
    // A log may open with notes that do not yet show whose it is.
    if (!entry || read?.(entry) === false) skipped++;
  }).catch((error) => {
    fault = `${source} was not read to its end: ${codeOf(error) ?? messageOf(error)}.`;
  });
  return { log, skipped, fault };
}

/** A session that was resumed, or that started subagents, is spread over several logs. */
function joinSessions(
  parts: readonly [SessionRecord, ...SessionRecord[]],
  tagged: ReadonlySet<string | undefined>,
): SessionRecord {
  const [first] = parts.toSorted((a, b) => compareText(a.start, b.start));
  const tags = groupBy(
    parts.flatMap((part) => part.tags),
    ({ tag, id }) => `${tag} ${id}`,
  );
  return {
    ...(first ?? parts[0]),
    // Any other word is the text of the log, which is never kept.
    mentions: unique(parts.flatMap(({ mentions = [] }) => mentions.filter((word) => tagged.has(word)))),
    time: (parts.at(-1) ?? parts[0]).time,
    tags: [...tags.values()].map((same) => ({ ...same[0], count: sum(same.map((it) => it.count)) })),
  };
}

export async function readTranscripts(paths: readonly string[], workplace: Workplace): Promise<Observations> {
  const records: ObservedRecord[] = [];
  const faults: string[] = [];
  const counts = { logs: 0, foreign: 0, undated: 0, skipped: 0, dropped: 0 };
  for (const file of unique(paths.flatMap(logsAt)).sort(compareText)) {
    const { log, skipped, fault } = await readLog(file, workplace);
    if (fault) faults.push(fault);
    if (!log) continue;
    counts.logs++;
    if (!log.belongs) {
      counts.foreign++;
      continue;
    }
    const found = log.records();
    records.push(...found);
    counts.undated += Number(found.length === 0);
    counts.skipped += skipped;
    counts.dropped += log.dropped;
  }
  if (counts.logs === 0) {
    const titles = workplace.agents.map(({ title }) => title);
    const agents = `${titles.slice(0, -1).join(', ')} or ${titles.at(-1)}`;
    const reason = faults[0] ?? `no log of ${agents} is in ${paths.join(', ')}.`;
    throw new UsageError(`--transcripts: ${reason}`);
  }

  const sessions = groupBy(recordsOf({ records }, 'session'), ({ agent, id }) => `${agent} ${id}`);
  const tagged = new Set([...sessions.values()].flat().flatMap(({ tags }) => tags.map(({ id }) => id)));
  const note = (count: number, noun: string, sentence: string) =>
    count > 0 ? [sentence.replace('%', countOf(count, noun))] : [];
  return {
    records: [
      ...[...sessions.values()].map((parts) => joinSessions(parts, tagged)),
      ...records.filter(({ kind }) => kind !== 'session'),
    ],
    notes: [
      ...faults,
      ...note(counts.foreign, 'transcript', 'Nothing is earned by % of another repository.'),
      ...note(counts.undated, 'transcript', 'Nothing is earned by % without times.'),
      ...note(counts.skipped, 'transcript line', 'Skipped % as torn, too long or in another format.'),
      ...note(counts.dropped, 'earlier record', 'Left out % of long transcripts, in favour of later ones.'),
    ],
  };
}
