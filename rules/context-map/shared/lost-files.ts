import type { UnloadedFile } from '../../../core/unstable.js';
import {
  AGENTS_MD,
  ancestry,
  baseName,
  childPath,
  defineAnalysis,
  directoryOf,
  type Facts,
  isWithin,
  joinPath,
  lexiconOf,
  memoize,
  once,
  settingsIn,
  WHOLE,
} from '../../../core/unstable.js';

const MENTION = /[\w./-]+/g;
const TEXT_FILE = /\.(?:md|ya?ml|json|sh)$/;
/** The share of a file's lines that another must repeat to count as its copy. */
const COPY_SHARE = 0.6;
/** A file of this many lines or fewer that names another only points to it. */
const POINTER_LINES = 8;

const linesOf = (text = '') =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The files that their agent passes over, less those that it reaches some other way. */
export const lostFilesOf = (facts: Facts): UnloadedFile[] => settingsIn(allLost(facts.through(WHOLE)), facts.lens);

const allLost = defineAnalysis('lost files', (facts) => {
  const { files, agents } = facts;
  const wordsIn = memoize((path: string) => (files.text(path)?.match(MENTION) ?? []).map(withoutTrailingMarks));
  const mentioned = once(() => {
    const flawed = agents.unloaded.filter(({ reason }) => reason !== 'shadowed');
    const unread = new Set(flawed.map(({ location }) => location.path));
    const words = agents.instructions.flatMap(({ path }) => (unread.has(path) ? [] : wordsIn(path)));
    return new Set(words.flatMap((word) => [word, baseName(word)]));
  });

  // A workflow or a setting may hand a flat skill to the agent by name.
  const wordsBelow = memoize(
    (folder: string) =>
      new Set(files.under(folder).flatMap((path) => (TEXT_FILE.test(path) ? wordsIn(path).map(baseName) : []))),
  );
  const isNamedNearby = (path: string) =>
    mentioned().has(baseName(path)) || wordsBelow(directoryOf(directoryOf(path))).has(baseName(path));

  /** Every skill has the same file name, so a mention must give its folder too. */
  const isSentTo = (path: string) => [...mentioned()].some((word) => word.includes('/') && path.endsWith(word));

  /** Any agent finds a folder's README without being told. */
  const isReadmeAlias = (path: string) => /^readme\./i.test(baseName(files.resolve(path) ?? path));

  /** It is a link to a file that the agent loads under its own name. */
  function isSpareLink(link: string, agent: string): boolean {
    const target = files.isSymlink(link) ? files.resolve(link) : undefined;
    return agents.instructions.some((file) => file.path === target && file.agents.includes(agent));
  }

  return agents.unloaded.filter(({ agent, directory, location: { path }, ...flaw }) => {
    switch (flaw.reason) {
      case 'shadowed':
        // Only the shared file was written for the agent that hides it.
        if (baseName(path) !== AGENTS_MD.path || isReadmeAlias(path)) return false;
        return !isBridged(facts, path, flaw.shadowedBy ?? directory, wordsIn);
      case 'letter-case':
        return !isSpareLink(path, agent);
      case 'misplaced':
        return agents.open(path).data.get('description').exists && !isNamedNearby(path);
      case 'too-deep':
      case 'rejected':
      case 'front-matter':
        return !isSentTo(path) && !(flaw.expectedPath && files.exists(flaw.expectedPath));
      default:
        if (flaw.expectedPath && files.exists(flaw.expectedPath)) return false;
        return !mentioned().has(baseName(path)) && !mentioned().has(directoryOf(path)) && !files.isSymlink(path);
    }
  });
});

function withoutTrailingMarks(word: string): string {
  let end = word.length;
  while (word[end - 1] === '.' || word[end - 1] === '/') end--;
  return word.slice(0, end).replace(/^\.\//, '');
}

/** Whether the file that is read instead is the hidden one, copies it, or leads to it. */
function isBridged(facts: Facts, hidden: string, shadow: string, wordsIn: (path: string) => string[]): boolean {
  const { files } = facts;
  if (files.resolve(hidden) === files.resolve(shadow)) return true;
  const lines = linesOf(files.text(hidden));
  const shadowLines = new Set(linesOf(files.text(shadow)));
  if (lines.filter((line) => shadowLines.has(line)).length >= lines.length * COPY_SHARE) return true;

  const names = (path: string, target: string) => wordsIn(path).some((word) => baseName(word) === baseName(target));
  if (lines.length <= POINTER_LINES && names(hidden, shadow)) return true;
  if (isWithin(directoryOf(shadow), directoryOf(hidden))) {
    const onward = wordsIn(shadow).filter((word) => word.endsWith('.md'));
    const next = onward.flatMap((word) => joinPath(directoryOf(shadow), word) ?? []).filter(files.isFile);
    return [shadow, ...next].some((path) => names(path, hidden));
  }

  // Deeper down, it is enough that a file above sends the reader there.
  const above = ancestry(directoryOf(directoryOf(hidden))).map((folder) => childPath(folder, baseName(hidden)));
  const isPathTo = (word: string) => word.includes('/') && `/${hidden}`.endsWith(`/${word.replace(/^\//, '')}`);
  return [shadow, ...above].some((path) => wordsIn(path).some(isPathTo) || sendsToNested(path, facts));
}

function sendsToNested(path: string, { files, knowledge }: Facts): boolean {
  const { mentions } = lexiconOf(knowledge.vocabularies);
  return linesOf(files.text(path)).some((line) => line.includes(AGENTS_MD.path) && mentions('nested-guides', line));
}
