// The reasons to hold a finding back. None of them, and no lack of one, ever makes a finding.
import {
  ancestry,
  baseName,
  directoryOf,
  ecosystemsOf,
  extensionOf,
  type Facts,
  isAuthoredName,
  isBinScript,
  isDocumentName,
  isKeptAtRunTime,
  isOutput,
  isPersonalFile,
  isProductName,
  isProductPair,
  isProgramName,
  isTemplate,
  isToolState,
  isWithin,
  lexiconOf,
  segmentsOf,
  soundsInvented,
} from '../../../../core/unstable.js';
import type { Mention } from './mentions.js';
import { lostPart, nearestFolder, startsLikeSource } from './places.js';
import type { PathClaim } from './survey.js';

const HOST_NAME = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,4}\//;
const TEMPLATE_MARKS = ['example', 'sample', 'template', 'dist', 'in'];

export const isLink = ({ form }: Mention): boolean => form === 'link' || form === 'import';

/** It is no path of this repository, or one that a checkout need not hold. */
export function isBeyondJudging(claim: PathClaim, place: string, facts: Facts): boolean {
  const { form, path, isMade, isAway } = claim.mention;
  if (form === 'web-link' || isMade || isAway || isTemplate(path) || HOST_NAME.test(path)) return true;
  if (form !== 'link' && /^[/@-]|[\s():+]/.test(path)) return true;
  return isUncommitted(claim, place, facts) || (!isLink(claim.mention) && isOtherName(claim.mention, place, facts));
}

export function isUncommitted({ mention, document }: PathClaim, place: string, { files, references }: Facts): boolean {
  const { path, bases } = mention;
  // Guidance may be tracked inside an ignored folder, which says nothing of the paths that it names outside.
  const isOwnIgnored = (base: string) => isWithin(directoryOf(document.path), base) && files.isIgnored(base);
  const seenBases = bases.filter((base) => !isOwnIgnored(base));
  // A pattern such as `cache/*` ignores what is in a folder, and so git does not keep the folder.
  const isUnseen = (other: string) =>
    files.isIgnored(`${other}/any`) || files.isIgnored(other) || files.isOutOfSight(other);
  const isBuilt = isOutput(lostPart(place, files), nearestFolder(place, files)) && !isBinScript(path);
  const hasTemplate = TEMPLATE_MARKS.some((mark) =>
    [`${place}.${mark}`, place.replace(/\.\w+$/, `.${mark}$&`)].some(files.isFile),
  );
  const leadsOut = ancestry(place).some((folder) => files.isSymlink(folder) && !files.exists(folder));
  // A command cannot do without its file, unless that is one which each developer makes.
  const isPersonal = isPersonalFile(path) && (mention.form !== 'program' || baseName(path).startsWith('.'));
  if (isBuilt || isPersonal || hasTemplate || leadsOut) return true;
  return [place, ...references.locator.placesOf(path, seenBases)].some(isUnseen);
}

/** A product, a dependency, what users import from a package here, or a path that starts with the checkout's name. */
function isOtherName({ form, path }: Mention, place: string, { files, projects, knowledge }: Facts): boolean {
  const [first, ...rest] = segmentsOf(path);
  const isAllLost = lostPart(place, files).length > rest.length;
  if (isProductName(path) || (form === 'word' && isProductPair(path) && isAllLost)) return true;
  if (rest.length === 0) return false;
  if (isAllLost && files.exists(rest.join('/')) && !startsLikeSource(path)) return true;
  if (form === 'tree') return false;
  const isImported = (name: string) => `/${name}/`.includes(`/${segmentsOf(path).join('/')}/`);
  return projects.all.some(({ name, dependencies, ecosystem, location }) => {
    if (!isAuthoredName(path) && dependencies.some(isImported)) return true;
    const reader = name === first ? ecosystemsOf(knowledge).withId(ecosystem) : undefined;
    return reader?.exportsSubpath?.(location.path, rest.join('/'), files);
  });
}

/** The text says that it is gone, optional, forbidden, somewhere else or still to be made. */
export function isSaidToBeAbsent({ mention, company }: PathClaim, place: string): boolean {
  const { form, setting, leads, wording } = mention;
  if (form === 'link') return false;
  if (form === 'import') return wording().deniesIt;
  const { deniesIt, makesIt, isMadeLater, isForbidden } = wording();
  if (deniesIt || (setting.isAway && form !== 'tree')) return true;
  // Among committed files, one that is generated is committed too.
  if (isMadeLater && leads && company.isAmongLive()) return false;
  if (isForbidden && !company.isAmongLive()) return true;
  return company.isExcused() || ((makesIt || isMadeLater) && extensionOf(place) !== '');
}

/** It may be an illustration, or no file at all. Then only the history can tell that it was meant. */
export function mayBeIllustration(claim: PathClaim, place: string, { files, knowledge, references }: Facts): boolean {
  const { mention, company } = claim;
  const { form, path, block } = mention;
  const lost = lostPart(place, files);
  if (lost.some((name) => soundsInvented(name, lexiconOf(knowledge.vocabularies)))) return true;
  if (form === 'import') return !isDocumentName(path) && !path.startsWith('.');

  const wording = mention.wording();
  const showsNotation = wording.isExample && wording.speaksOfNotation;
  if (form === 'link') return isOfSite(path, nearestFolder(place, files)) || showsNotation || wording.isQuoted;
  const isExample = wording.isExample && (!company.isAmongLive() || showsNotation || company.skill !== undefined);
  // A skill teaches with files that the reader would make, often in folders that are not there yet.
  const isLesson =
    company.skill !== undefined &&
    !isWithin(place, company.skill) &&
    !company.isAmongLive() &&
    ((block.kind === 'paragraph' && lost.length > 1) || wording.followsMaking);
  // `../handbook/index.md`, with no `handbook` here, is as likely to start from the root and leave it.
  const isBesideCheckout = path.startsWith('../') && lost.length > 1 && lost.length >= segmentsOf(path).length - 1;
  const isNoFile = !isAuthoredName(path) && (wording.speaksOfBranches || wording.speaksOfOtherNames);
  // A folder of results may be committed with only some of them.
  const folder = directoryOf(place);
  const isResult =
    form !== 'program' && extensionOf(place) !== '' && !isProgramName(path) && isOutput([baseName(folder)], folder);
  return (
    isResult ||
    isExample ||
    isLesson ||
    isBesideCheckout ||
    isNoFile ||
    (path.endsWith('/') && isKeptAtRunTime(place)) ||
    (wording.makesIt && !(path.endsWith('/') && startsLikeSource(path))) ||
    wording.isMadeLater ||
    wording.followsOtherRepository ||
    (isToolState(place) && form !== 'program' && !wording.sendsReader) ||
    references.locator.isAbridged(path)
  );
}

/** A page or a picture that a site serves, or a word that stands for an address. */
function isOfSite(path: string, folder: string): boolean {
  const isFromHere = !path.startsWith('/') && (path.endsWith('/') || folder === segmentsOf(path)[0]);
  const isPage = extensionOf(path) === '.html' || (extensionOf(path) === '' && !isFromHere);
  return isPage || (path.startsWith('/') && !isAuthoredName(path));
}
