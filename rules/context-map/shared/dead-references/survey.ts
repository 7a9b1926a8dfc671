import {
  baseName,
  childPath,
  directoryOf,
  type Facts,
  type GuidanceDocument,
  groupBy,
  isAuthoredName,
  isForOneTask,
  isTemplate,
  isWithin,
  lexiconOf,
  looksLikePath,
  type Match,
  memoize,
  once,
  skillOf,
  uniqueBy,
} from '../../../../core/unstable.js';
import type { Claim } from '../claims/types.js';
import { inSetting, isCoincidence, isOfThePast, type Mention } from './mentions.js';
import { likeliestPlace, startsLikeSource } from './places.js';
import { readSettings } from './settings.js';

/** A path that guidance names, looked up in the files. */
export interface PathClaim extends Claim {
  mention: Mention;
  document: GuidanceDocument;
  match?: Match;
  /** For one that was not found: where it would be. */
  place?: string;
  company: Company;
}

/** How well the rest of its document, and of its list or tree, matches this repository. */
export interface Company {
  /** Written for this repository. A skill may be general, and speak of any project's files. */
  isLocal: boolean;
  /** The folder of the skill that it belongs to. */
  skill?: string;
  /** Most of the entries beside it exist. */
  isAmongLive(): boolean;
  liveNeighbours(): number;
  /** At least two other items of its list name a path that exists, wherever in the item. */
  isInListOfPaths(): boolean;
  /** Its section names something that exists. */
  hasLiveSection(): boolean;
  /** Another place in the document says that it is made later, or is gone. */
  isExcused(): boolean;
}

interface Found {
  mention: Mention;
  match?: Match;
  /** The folder that its list is of, when it was found only outside that. */
  listedFolder?: string;
}

/** Entries of one tree, list or table vouch for each other. */
const groupOf = ({ form, block, leads, setting }: Mention): unknown =>
  form === 'tree' ? block : leads && `${block.depth} ${setting.introduction}`;

const siblingsOf = (mention: Mention): unknown => mention.entry?.parent ?? groupOf(mention);

/** Everything that can be told about a document's references without the git history. */
export function surveyDocument(document: GuidanceDocument, facts: Facts) {
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const settingOf = readSettings(document, facts.references.locator, lexicon);
  const all = facts.references
    .pathsIn(document.path)
    .filter((mention) => !isOfThePast(mention, lexicon))
    .map((mention) => inSetting(mention, settingOf(mention.block)))
    .map((mention): Found => ({ mention, match: isCoincidence(mention, facts) ? undefined : mention.match }));
  const found = withoutStrays(all, document).filter(({ mention, match }) => match || looksLikePath(mention));

  const skill = document.kind === 'skill' ? skillOf(document.path, facts) : undefined;
  // What a skill fills in and hands out speaks of the place where it will end up.
  const isForm = skill !== undefined && /template|example/i.test(baseName(document.path));
  const isLocal =
    !isForOneTask(document) || speaksOfThisRepository(found, skill) || usesWhatIsOurs(document, found, facts);
  const groups = groupBy(found, ({ mention }) => groupOf(mention));
  const membersOf = (group: unknown) => (group ? (groups.get(group) ?? []) : []);
  const isMostlyLive = memoize((group: unknown) => mostlyExist(membersOf(group)));
  const liveIn = memoize((group: unknown) => membersOf(group).filter(({ match }) => match).length);
  const listOf = ({ block }: Mention) => (block.kind === 'list-item' ? block.section.join('\n') : undefined);
  const liveItems = once(() => {
    const live = found.flatMap(({ mention, match }) => (match && mention.path.includes('/') ? mention : []));
    return groupBy(
      uniqueBy(live, ({ block }) => block),
      listOf,
    );
  });
  const sectionOf = ({ block }: Mention) => block.section.join('\n');
  const liveSections = once(() => new Set(found.flatMap(({ mention, match }) => (match ? sectionOf(mention) : []))));
  const excused = once(() => {
    const lost = found.filter(({ match }) => !match).map(({ mention }) => mention);
    const isExcuse = ({ wording, path, isMade }: Mention) =>
      isMade || wording().deniesIt || ((wording().makesIt || wording().isMadeLater) && isAuthoredName(path));
    return new Set(lost.filter(isExcuse).map((mention) => likeliestPlace(mention, facts)));
  });

  function claimOf({ mention, match, listedFolder }: Found): PathClaim {
    const listed = listedFolder && childPath(listedFolder, mention.path.replace(/\/$/, ''));
    const place = match || isForm ? undefined : (listed ?? likeliestPlace(mention, facts));
    const company: Company = {
      isLocal,
      skill,
      isAmongLive: () => isMostlyLive(groupOf(mention)),
      liveNeighbours: () => liveIn(groupOf(mention)),
      isInListOfPaths: () => (liveItems().get(listOf(mention))?.length ?? 0) >= 2,
      hasLiveSection: () => liveSections().has(sectionOf(mention)),
      isExcused: () => excused().has(place),
    };
    const location = { path: document.path, line: mention.line };
    return { text: mention.text, location, mention, document, match, place, company };
  }

  return { paths: found.map(claimOf), isLocal, settingOf };
}

/** In a list of the names in one folder, a namesake somewhere else does not stand in for a missing one. */
function withoutStrays(all: readonly Found[], { directory }: GuidanceDocument): Found[] {
  const isName = ({ mention }: Found) => !mention.path.replace(/\/$/, '').includes('/');
  const lists = groupBy(all.filter(isName), ({ mention }) => siblingsOf(mention));
  const folderOf = memoize((list: unknown) => {
    const entries = list ? (lists.get(list) ?? []) : [];
    const exact = entries.flatMap(({ match }) => (match?.target && !match.byEnding ? directoryOf(match.target) : []));
    const [folder] = exact;
    const isOfOneFolder = exact.length >= 2 && exact.every((other) => other === folder);
    const isMost = exact.length > entries.filter(({ match }) => match?.byEnding).length;
    return isOfOneFolder && isMost && folder !== directory ? folder : undefined;
  });
  return all.map((found) => {
    const { mention, match } = found;
    const listedFolder = isName(found) && (!match || match.byEnding) ? folderOf(siblingsOf(mention)) : undefined;
    // A list, unlike a tree, may well name a file of a folder further down.
    const isBelow = mention.form !== 'tree' && isWithin(match?.target ?? '', listedFolder ?? '');
    return listedFolder && match && !isBelow ? { mention, listedFolder } : found;
  });
}

function mostlyExist(entries: readonly Found[]): boolean {
  const concrete = entries.filter(({ mention }) => !isTemplate(mention.path));
  const live = concrete.filter(({ match }) => match).length;
  return live >= 2 && live * 2 >= concrete.length;
}

function speaksOfThisRepository(found: readonly Found[], skill: string | undefined): boolean {
  const isOfSkill = ({ match }: Found) => skill !== undefined && isWithin(match?.target ?? '', skill);
  const specific = found.filter((entry) => /\w\/\w/.test(entry.mention.path) && !isOfSkill(entry));
  return mostlyExist(specific.filter(({ mention }) => mention.form !== 'web-link'));
}

/** It names a task, or a place for new files, that hardly another repository has. */
function usesWhatIsOurs(
  { path }: GuidanceDocument,
  found: readonly Found[],
  { guidance, files, graph }: Facts,
): boolean {
  const isOurFolder = ({ mention }: Found) => {
    const folder = /^([\w-]+\/[\w/-]+)\/[<{]/.exec(mention.path)?.[1];
    return folder !== undefined && !startsLikeSource(folder) && files.isDirectory(folder);
  };
  const isOurTask = (word: string) => /^\w+[-_:]\w+[-_:]/.test(word) && graph.tasks.some(({ name }) => name === word);
  const runsOurTask = () => guidance.commandsIn(path).some(({ text }) => text.split(' ').some(isOurTask));
  return found.some(isOurFolder) || runsOurTask();
}
