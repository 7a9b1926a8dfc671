import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { groupBy, memoize, once } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf, isWithin } from '../../paths.js';
import type { Block } from '../../syntax/markup/types.js';
import { isForOneTask } from '../guidance/discovery.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { ReadContext } from '../types.js';
import { type Claim, claimsInProse, isPlausible } from './claims.js';
import { claimsInCommand, judgeCommand } from './command-claims.js';
import type { Locator, Match } from './locator.js';
import { readSettings } from './settings.js';
import { isAuthoredName, isTemplate } from './spelling.js';
import { claimsInTrees } from './tree-claims.js';
import type { Reference } from './types.js';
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
  commands(): Reference[];
}

const EXTENSIONLESS_FILE = /^(?:\.[a-z][\w.-]*|(?:Make|Docker|Just|Jenkins|Rake|Gem|Pip)file)$/;

/** A longer block is data, not prose. */
const LONGEST_BLOCK = 20_000;

const isReadable = ({ text }: Block): boolean => text.length <= LONGEST_BLOCK;

const looksLikePath = ({ form, path }: Claim): boolean =>
  form === 'tree' ||
  form === 'link' ||
  isAuthoredName(path) ||
  ((form === 'code' || form === 'program') && EXTENSIONLESS_FILE.test(path)) ||
  (path.includes('/') && !/\s/.test(path) && (form !== 'word' || path.endsWith('/')));

/** Entries of one tree, list or table vouch for each other. */
const groupOf = ({ form, block, leads, setting }: Claim): unknown =>
  form === 'tree' ? block : leads && `${block.depth} ${setting.introduction}`;

/** Everything that can be told about a document's references without the git history. */
export function surveyDocument(
  document: GuidanceDocument,
  context: ReadContext,
  locator: Locator,
  judge: Judge,
): Survey {
  const { files, facts } = context;
  const settingOf = readSettings(document, files, locator, lexiconOf(context.knowledge.vocabularies));
  const spelled = facts.guidance.commandsIn(document.path).filter(({ block }) => isReadable(block));
  const claims = [
    ...document.blocks.filter(isReadable).flatMap((block) => claimsInProse(block, settingOf(block), document)),
    ...claimsInTrees(facts.guidance.treesIn(document.path), settingOf, files, locator).filter(isPlausible),
    ...spelled.flatMap((command) => claimsInCommand(command, settingOf(command.block))).filter(isPlausible),
  ];
  const found = claims
    .map((claim) => ({ claim, match: judge.find(claim) }))
    .filter(({ claim, match }) => match || looksLikePath(claim) || claim.form === 'import');

  const holdsSkill = (folder: string) => files.isFile(childPath(folder, 'SKILL.md'));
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
    const misspelt = judge.findMisspelt(claim);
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

  function commands(): Reference[] {
    const references = spelled.map((command) => judgeCommand(command, settingOf(command.block), facts));
    return isLocal ? references : references.filter(({ status }) => status !== 'dead');
  }

  return { paths: found.map(check), commands };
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
