import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { agentsMarking } from '../../../core/catalog/agents/marks.js';
import { compareText, once } from '../../../core/collections.js';
import type { Issue } from '../../../core/model/mx.js';
import { isShallow } from '../../../core/snapshot/commits.js';
import { readPlainFile } from '../../../core/snapshot/text-file.js';
import type { Snapshot } from '../../../core/snapshot/types.js';
import { type FrontMatter, parseFrontMatter } from '../../../core/syntax/data/front-matter.js';
import { pathWithin } from '../../../core/system/native-paths.js';
import { timeIn } from '../../../core/time.js';
import { markKey } from '../ids.js';
import { originOf } from './body.js';

const DONE = ['closed', 'done', 'completed', 'resolved', 'fixed'];
const DROPPED = ['not-planned', 'wontfix', 'duplicate', 'rejected', 'cancelled', 'canceled'];
const NO_ISSUE = /^(?:readme|index|_?template)\.md$/i;
const OPENS_FRONT_MATTER = /^--- *\n[\w-]+:/;
const HEADING = /^# (.+)$/m;

/** The commit that added a file. */
interface Addition {
  time: string;
  byAgent: boolean;
}

/** Links are not followed, since they could lead out of the folder. */
function documentsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith('.') ? [] : documentsUnder(path);
    return entry.isFile() && /\.md$/i.test(entry.name) && !NO_ISSUE.test(entry.name) ? path : [];
  });
}

/** By file name, so that an issue keeps its date when it moves to another folder. */
function additionsUnder({ git }: Pick<Snapshot, 'git'>, folder: string | undefined): Map<string, Addition> {
  const additions = new Map<string, Addition>();
  // The first commit of a shallow clone seems to add every file.
  if (folder === undefined || !git || isShallow(git)) return additions;
  const format = '--format=%x01%aI%x02%an <%ae>%x02%B%x02';
  const log = git.text([
    'log',
    '--diff-filter=A',
    '--no-renames',
    '--name-only',
    format,
    '--',
    `:(literal)${folder || '.'}`,
  ]);
  for (const entry of log?.split('\x01') ?? []) {
    const [time = '', author = '', message = '', paths = ''] = entry.split('\x02');
    const addition = { time, byAgent: agentsMarking(author, message).length > 0 };
    for (const path of paths.split('\n').filter(Boolean)) additions.set(basename(path), addition);
  }
  return additions;
}

function stateOf(words: readonly string[]): Issue['state'] {
  const keys = words.map(markKey);
  if (keys.some((key) => DROPPED.includes(key))) return 'dropped';
  return keys.some((key) => DONE.includes(key)) ? 'done' : 'open';
}

/** `name` is the file's path from the folder of issues. */
function issueOf(name: string, { data, body }: FrontMatter, additionOf: () => Addition | undefined): Issue {
  const field = (...keys: string[]) =>
    keys.map((key) => data.get(key).string() ?? data.get(key, 'login').string()).find(Boolean);
  const labels = ['labels', 'tags']
    .flatMap((key) => data.get(key).items())
    .flatMap((item) => (item.string() ?? item.get('name').string())?.split(',') ?? []);
  const id = field('id', 'number') ?? basename(name).replace(/\.md$/i, '');
  const author = field('author')?.replace(/^@/, '');
  const rank = Number(field('rank'));
  const state = field('state', 'status');
  const origin = originOf(body);
  const hasAuthor = data
    .get('author')
    .items()
    .some((item) => item.string() !== '');
  const namesAgent = ![undefined, 'false'].includes(field('agent')) || field('session') !== undefined;
  return {
    id,
    title: field('title') ?? HEADING.exec(body)?.[1] ?? id,
    body,
    labels,
    state: stateOf([...(state ? [state] : name.split('/').slice(0, -1)), field('stateReason', 'resolution') ?? '']),
    source: 'attested',
    time: timeIn(field('createdAt', 'created_at', 'created', 'date')) ?? timeIn(additionOf()?.time),
    author,
    byAgent: origin.byAgent || !hasAuthor || namesAgent || additionOf()?.byAgent === true,
    session: field('session') ?? origin.session,
    rank: Number.isFinite(rank) ? rank : undefined,
  };
}

/** Reads every Markdown file below the real path `folder` as one issue. */
export function readIssueFolder(folder: string, snapshot: Snapshot): { issues: Issue[]; notes: string[] } {
  const { root = '' } = snapshot;
  const additions = once(() => additionsUnder(snapshot, pathWithin(root, folder)));
  const notes: string[] = [];
  const issues = documentsUnder(folder)
    .sort(compareText)
    .flatMap((file) => {
      const name = pathWithin(folder, file) ?? '';
      const text = readPlainFile(file) ?? '';
      if (typeof text !== 'string') notes.push(`The issue ${name} was skipped. ${text.problem}`);
      if (typeof text !== 'string' || text.trim() === '') return [];
      const document = parseFrontMatter(name, text);
      // Read as prose, it would lose its author and its state, and pass for an agent's open issue.
      if (document.bodyLine === 1 && OPENS_FRONT_MATTER.test(text)) {
        notes.push(`The issue ${name} was skipped. Its front matter has no end.`);
        return [];
      }
      return { ...issueOf(name, document, () => additions().get(basename(file))), path: pathWithin(root, file) };
    });
  return { issues, notes };
}
