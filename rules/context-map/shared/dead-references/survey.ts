import {
  ancestry,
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
  SKILL_FILE,
  type SpelledCommand,
} from '../../../../core/unstable.js';
import { type Claim, claimOf, findMisspelt, isCoincidence, isOfThePast } from './claims.js';
import { deadTaskOf } from './commands.js';
import { readSettings } from './settings.js';
import type { Company, Doubt, Judge } from './verdicts.js';

/** A claim, looked up in the files. */
export interface Checked {
  claim: Claim;
  match?: Match;
  /** For one that was not found: where it would be, and how sure it is that it should be there. */
  place?: string;
  doubt?: Doubt;
  /** The file that it names but for letter case. */
  misspelt?: string;
}

export interface Survey {
  paths: Checked[];
  deadTasks(): { command: SpelledCommand; name: string }[];
}

/** Entries of one tree, list or table vouch for each other. */
const groupOf = ({ form, block, leads, setting }: Claim): unknown =>
  form === 'tree' ? block : leads && `${block.depth} ${setting.introduction}`;

/** Everything that can be told about a document's references without the git history. */
export function surveyDocument(document: GuidanceDocument, facts: Facts, judge: Judge): Survey {
  const { files, references } = facts;
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const settingOf = readSettings(document, references.locator, lexicon);
  const found = references
    .pathsIn(document.path)
    .filter((mention) => !isOfThePast(mention, lexicon))
    .map((mention) => claimOf(mention, settingOf(mention.block)))
    .map((claim) => ({ claim, match: isCoincidence(claim, facts) ? undefined : claim.match }))
    .filter(({ claim, match }) => match || looksLikePath(claim));

  const holdsSkill = (folder: string) => files.isFile(childPath(folder, SKILL_FILE));
  const skill = document.kind === 'skill' ? ancestry(directoryOf(document.path)).find(holdsSkill) : undefined;
  // What a skill fills in and hands out speaks of the place where it will end up.
  const isForm = skill !== undefined && /template|example/i.test(baseName(document.path));
  const isLocal = !isForOneTask(document) || speaksOfThisRepository(found, skill);
  const groups = groupBy(found, ({ claim }) => groupOf(claim));
  const isMostlyLive = memoize((group: unknown) => Boolean(group) && mostlyExist(groups.get(group) ?? []));
  const isPartlyLive = memoize(
    (group: unknown) => Boolean(group) && (groups.get(group) ?? []).some(({ match }) => match),
  );
  const namedFolders = new Set(found.flatMap(folderOfExtensionless));
  const excused = once(() => {
    const lost = found.filter(({ match }) => !match).map(({ claim }) => claim);
    const isExcuse = ({ wording, path }: Claim) => wording().deniesIt || (wording().createsIt && isAuthoredName(path));
    return new Set(lost.filter(isExcuse).map((claim) => judge.likeliestPlace(claim)));
  });

  function check({ claim, match }: Checked): Checked {
    const place = match ? undefined : judge.likeliestPlace(claim);
    if (place === undefined || isForm) return { claim, match };
    const misspelt = findMisspelt(claim, facts);
    if (misspelt !== undefined && isLocal && !claim.wording().deniesIt)
      return { claim, place, misspelt, doubt: 'dead' };
    const isFolder = claim.path.endsWith('/') && (claim.form !== 'tree' || document.kind === 'entrypoint');
    const isAmongLive = isMostlyLive(groupOf(claim));
    const company: Company = {
      isLocal,
      skill,
      isAmongLive,
      hasLiveNeighbours: isAmongLive || (isFolder && isPartlyLive(groupOf(claim))),
      hasLiveSibling: namedFolders.has(directoryOf(place)),
      isExcused: excused().has(place),
    };
    return { claim, place, doubt: judge.doubt(claim, place, company) };
  }

  const deadTasks = () =>
    (isLocal ? references.commandsIn(document.path) : []).flatMap((mention) => {
      const name = deadTaskOf(mention, settingOf(mention.command.block), facts);
      return name === undefined ? [] : [{ command: mention.command, name }];
    });

  return { paths: found.map(check), deadTasks };
}

function folderOfExtensionless({ claim, match }: Checked): string[] {
  const isExtensionless = claim.form === 'code' && /\w\/[\w-]+$/.test(claim.path);
  return isExtensionless && match?.target ? [directoryOf(match.target)] : [];
}

function mostlyExist(entries: readonly Checked[]): boolean {
  const concrete = entries.filter(({ claim }) => !isTemplate(claim.path));
  const live = concrete.filter(({ match }) => match).length;
  return live >= 2 && live * 2 >= concrete.length;
}

function speaksOfThisRepository(found: readonly Checked[], skill: string | undefined): boolean {
  const isOfSkill = ({ match }: Checked) => skill !== undefined && isWithin(match?.target ?? '', skill);
  const specific = found.filter((entry) => /\w\/\w/.test(entry.claim.path) && !isOfSkill(entry));
  return mostlyExist(specific.filter(({ claim }) => claim.form !== 'web-link'));
}
