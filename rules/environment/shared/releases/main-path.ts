// Which of a repository's release paths ships the product itself.
import {
  addsToRelease,
  baseName,
  cachedIn,
  directoryOf,
  type Facts,
  fillsBucket,
  hasWord,
  memoizeWeakly,
  REPACKAGING_WORDS,
  SHIPPING_MEANS,
  stepAt,
  wordsIn,
} from '../../../../core/unstable.js';
import type { ReleasePath } from './types.js';

const SHIPPING_WORDS = ['release', 'releases', 'publish', 'deploy', 'deployment', 'upload'];
/** Words that say how a pipeline ships, and not what. */
const PLAIN_WORDS = [
  ...SHIPPING_WORDS,
  ...SHIPPING_MEANS,
  ...['yml', 'yaml', 'ci', 'cd', 'main', 'build', 'push', 'and', 'to', 'on', 'tag', 'create', 'pipeline', 'config'],
  ...['prod', 'production', 'image', 'images', 'container', 'package', 'packages', 'app', 'apps', 'src'],
];
const LESSER_SHARE = 0.3;

/** The words of the file that starts the path which tell it from other pipelines. */
function qualifiersOf({ job, chain, location }: ReleasePath): string[] {
  const step = stepAt(job, location);
  const file = job ? (step?.via[0] ?? chain[0] ?? location).path : '';
  return wordsIn(baseName(file)).filter((word) => word !== '' && !PLAIN_WORDS.includes(word));
}

/** Whether a word names only packages or images with the lesser part of the source, as `cli` may beside a web app. */
function namesLesserPart(word: string, { projects, files }: Facts): boolean {
  const { all, sourceFiles } = projects;
  if (all.some(({ directory, name }) => directory === '' && hasWord(name ?? '', [word]))) return false;
  if (REPACKAGING_WORDS.includes(word)) return true;
  const parts = [...all.map(({ directory }) => directory), ...files.named('Dockerfile').map(directoryOf)];
  const folders = parts.filter((directory) => hasWord(directory, [word])).map((directory) => `${directory}/`);
  if (folders.length === 0) return false;
  const inside = sourceFiles.filter((path) => folders.some((folder) => path.startsWith(folder)));
  return inside.length < sourceFiles.length * LESSER_SHARE;
}

/** Every package's view asks about the same words. */
const answersFor = memoizeWeakly((_: Facts['projects']) => new Map<string, boolean>());

/** A script that copies some file to a bucket is a chore, unless it is named for shipping. */
const isChore = ({ job, tool, name }: ReleasePath): boolean =>
  !job && fillsBucket(tool) && !hasWord(name, SHIPPING_WORDS);

/** Strong gates come first, then any gate, a job that is started to release, a known tool, and the build itself. */
function rankOf({ gates, tool, job, onEveryPush }: ReleasePath): number {
  const isDeliberate = job?.triggers.some((trigger) => trigger !== 'other');
  const strong = gates.filter((gate) => gate.strong).length;
  const isAccessory = onEveryPush || addsToRelease(tool);
  return strong * 16 + (gates.length > 0 ? 8 : 0) + (isDeliberate ? 4 : 0) + (tool ? 2 : 0) + (isAccessory ? 0 : 1);
}

/** The paths that pass the test, or all of them when none does. */
function preferring(paths: readonly ReleasePath[], test: (path: ReleasePath) => boolean): readonly ReleasePath[] {
  const passing = paths.length > 1 ? paths.filter(test) : [];
  return passing.length > 0 ? passing : paths;
}

/** Gates decide only among the paths that ship the product itself, so that a side package cannot set the level. */
export function mainOf(paths: readonly ReleasePath[], facts: Facts): ReleasePath | undefined {
  const isLesser = cachedIn(answersFor(facts.projects), (word: string) => namesLesserPart(word, facts));
  const releases = paths.filter((path) => path.ships === 'product' && path.action !== 'destroy' && !isChore(path));
  const inCi = preferring(releases, ({ job }) => job !== undefined);
  // What is also shipped for every proposed change is a release only where nothing else is.
  const afterMerge = preferring(inCi, ({ onProposals }) => !onProposals);
  const central = preferring(afterMerge, (path) => !qualifiersOf(path).some(isLesser));
  return central.toSorted((a, b) => rankOf(b) - rankOf(a) || qualifiersOf(a).length - qualifiersOf(b).length)[0];
}
