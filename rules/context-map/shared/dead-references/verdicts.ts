import {
  ancestry,
  baseName,
  directoryOf,
  ecosystemsOf,
  extensionOf,
  type Facts,
  groupBy,
  isAuthoredName,
  isBinScript,
  isBuildWrapper,
  isDocumentName,
  isOutput,
  isPersonalFile,
  isProductName,
  isProductPair,
  isProgramName,
  isSkillFolder,
  isSourceRoot,
  isTemplate,
  isToolState,
  isWithin,
  lexiconOf,
  once,
  segmentsOf,
  soundsInvented,
} from '../../../../core/unstable.js';
import type { Claim } from './claims.js';
import { isStatedToExist } from './stated.js';

/** `if-removed`: it is dead only if the git history shows that it was once there. */
export type Doubt = 'dead' | 'if-removed' | 'unknown';

/** How well the rest of its document, and of its list or tree, matches this repository. */
export interface Company {
  /** Written for this repository. A skill may be general, and speak of any project's files. */
  isLocal: boolean;
  /** Most of the entries beside it exist. */
  isAmongLive: boolean;
  /** The same, except that for a folder one entry that exists is enough. */
  hasLiveNeighbours: boolean;
  /** The document names something that exists in the same folder, and has no extension either. */
  hasLiveSibling: boolean;
  /** Another place in the document says that it is made later, or is gone. */
  isExcused: boolean;
  /** The folder of the skill that it belongs to. */
  skill?: string;
}

const HOST_NAME = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,4}\//;

export function createJudge(facts: Facts) {
  const { files } = facts;
  const { locator } = facts.references;
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const dependencies = once(() => facts.projects.all.flatMap((project) => project.dependencies));
  const projectsByName = once(() => groupBy(facts.projects.all, ({ name }) => name));
  const nearestFolder = (place: string) => ancestry(directoryOf(place)).find(files.isDirectory) ?? '';

  /** The segments that do not exist. */
  const lostPart = (place: string) => place.slice(nearestFolder(place).length).split('/').filter(Boolean);

  /** Where it would be: the place of which the most exists. */
  function likeliestPlace({ path, bases }: Claim): string | undefined {
    return locator.placesOf(path, bases).sort((a, b) => lostPart(a).length - lostPart(b).length)[0];
  }

  function isBeyondJudging(claim: Claim, place: string): boolean {
    const { form, path, bases } = claim;
    if (form === 'web-link' || isTemplate(path) || HOST_NAME.test(path)) return true;
    if (form !== 'link' && /^[/@-]|[\s():+]/.test(path)) return true;
    const places = locator.placesOf(path, bases);
    // A pattern such as `cache/*` ignores what is in a folder, and so git does not keep the folder.
    const isUnseen = (other: string) =>
      files.isIgnored(`${other}/any`) || files.isIgnored(other) || files.isOutOfSight(other);
    const isBuilt = isOutput(lostPart(place), nearestFolder(place)) && !isBinScript(path);
    const isUncommitted = isBuilt || isPersonalFile(path);
    const hasTemplate = ['example', 'sample', 'template', 'dist', 'in'].some((mark) =>
      [`${place}.${mark}`, place.replace(/\.\w+$/, `.${mark}$&`)].some(files.isFile),
    );
    const leadsOut = ancestry(place).some((folder) => files.isSymlink(folder) && !files.exists(folder));
    // It starts with the name of the checkout.
    const [, ...rest] = segmentsOf(path);
    const isFromAbove =
      form !== 'link' &&
      rest.length > 0 &&
      lostPart(place).length > rest.length &&
      files.exists(rest.join('/')) &&
      !startsLikeSource(path);
    return isUncommitted || hasTemplate || leadsOut || isFromAbove || places.some(isUnseen);
  }

  function doubt(claim: Claim, place: string, company: Company): Doubt {
    if (isBeyondJudging(claim, place)) return 'unknown';
    const isInvented = lostPart(place).some((name) => soundsInvented(name, lexicon));
    if (claim.form === 'link' || claim.form === 'import') return doubtOfLink(claim, place, isInvented);

    const { path } = claim;
    const wording = claim.wording();
    const isFile = extensionOf(place) !== '';
    const isExcused = company.isExcused || (claim.setting.isAway && claim.form !== 'tree');
    if (namesNoFile(claim, place) || isExportedSubpath(claim)) return 'unknown';
    if (wording.deniesIt || isExcused || (wording.createsIt && isFile)) return 'unknown';
    const shape = doubtOfShape(claim, place, company);
    if (shape !== 'dead') return shape;
    const isTentative =
      isInvented ||
      isForNewFiles(claim) ||
      mayBeBesideCheckout(path, place) ||
      needNotExist(claim, place, company) ||
      mayBeWorkedExample(claim, place, company);
    return isTentative ? 'if-removed' : 'dead';
  }

  /** A skill teaches with files that the reader would make, often in folders that are not there yet. */
  function mayBeWorkedExample({ block, wording }: Claim, place: string, { skill, isAmongLive }: Company): boolean {
    if (skill === undefined || isWithin(place, skill) || isAmongLive) return false;
    return (block.kind === 'paragraph' && lostPart(place).length > 1) || wording().followsMaking;
  }

  /** `../handbook/index.md`, with no `handbook` here, is as likely to start from the root and leave it. */
  function mayBeBesideCheckout(path: string, place: string): boolean {
    return (
      path.startsWith('../') && lostPart(place).length > 1 && lostPart(place).length >= segmentsOf(path).length - 1
    );
  }

  /** Two technologies with a slash between them, or a file name that a program supports. */
  function namesNoFile({ form, path, wording }: Claim, place: string): boolean {
    if (!path.includes('/')) return wording().isSupported;
    return form === 'word' && isProductPair(path) && lostPart(place).length >= segmentsOf(path).length;
  }

  /** What users import from a package of this repository, such as `kit/testing`. */
  function isExportedSubpath({ form, path }: Claim): boolean {
    const [name, ...rest] = path.split('/');
    if (form === 'tree' || rest.length === 0) return false;
    return (projectsByName().get(name) ?? []).some(({ ecosystem, location }) =>
      ecosystemsOf(facts.knowledge).withId(ecosystem)?.exportsSubpath?.(location.path, rest.join('/'), files),
    );
  }

  function doubtOfLink({ form, path, wording }: Claim, place: string, isInvented: boolean): Doubt {
    if (form === 'import') {
      const isPath = isDocumentName(path) || path.startsWith('.');
      return isPath && !isInvented && !wording().deniesIt ? 'dead' : 'if-removed';
    }
    // A page of a site or of the host, or a word that stands for an address.
    const isFromHere = !path.startsWith('/') && (path.endsWith('/') || nearestFolder(place) === segmentsOf(path)[0]);
    const isPage = extensionOf(path) === '.html' || (extensionOf(path) === '' && !isFromHere);
    // A site serves its pictures from a folder of its own, and no reader follows a sample of its markup.
    const isAsset = path.startsWith('/') && !isAuthoredName(path);
    const showsNotation = wording().isExample && wording().speaksOfNotation;
    return isPage || isAsset || isInvented || showsNotation || wording().isQuoted ? 'if-removed' : 'dead';
  }

  /** Whether it is spelled so that it can only be a path of this repository. */
  function doubtOfShape(claim: Claim, place: string, company: Company): Doubt {
    const { form, path } = claim;
    const written = segmentsOf(path).length;
    const lost = lostPart(place).length;
    const isFile = isAuthoredName(path);
    if (form === 'tree') return doubtInTree(isFile || path.endsWith('/'), lost === 1, written, company);
    if (company.isLocal && !company.skill && isStatedToExist(claim, isDependency) && !locator.isAbridged(path))
      return 'dead';
    if (written === 1) return doubtOfName(claim, company);
    if (!isFile && isSomethingElse(claim)) return 'unknown';
    const isOurs = isFile
      ? isOurFile(claim, place, lost < written, company)
      : (lost === 1 || (startsLikeSource(path) && lost === 2)) && isOurFolder(claim, company);
    return isOurs && !locator.isAbridged(path) ? 'dead' : 'if-removed';
  }

  const isDependency = (path: string) =>
    dependencies().some((name) => `/${name}/`.includes(`/${segmentsOf(path).join('/')}/`));

  /** Two words and a slash, or the name of a dependency. */
  function isSomethingElse({ form, path, leads }: Claim): boolean {
    if (form !== 'word') return isDependency(path);
    return [leads, path.endsWith('/'), startsLikeSource(path)].filter(Boolean).length < 2;
  }

  return { likeliestPlace, doubt };
}

const startsLikeSource = (path: string): boolean => path.startsWith('./') || isSourceRoot(segmentsOf(path)[0] ?? '');

function isForNewFiles({ path, wording }: Claim): boolean {
  const { createsIt, isKind } = wording();
  return createsIt && !(path.endsWith('/') && startsLikeSource(path) && !isKind);
}

/** An illustration, a path that may be another repository's, or what a tool keeps only where it was needed. */
function needNotExist({ wording }: Claim, place: string, { isAmongLive, skill }: Company): boolean {
  const { isExample, speaksOfNotation, locatesIt, sendsReader, followsOtherRepository } = wording();
  const isIllustration = isExample && (!isAmongLive || speaksOfNotation || skill !== undefined);
  if (isIllustration || followsOtherRepository) return true;
  return isToolState(place) && !locatesIt && !sendsReader;
}

/** `isAnchored`: at least its first folder exists. */
function isOurFile(claim: Claim, place: string, isAnchored: boolean, company: Company): boolean {
  const { path, leads, isLooseLink = false, wording } = claim;
  const { skill, isLocal, hasLiveNeighbours } = company;
  if (skill !== undefined) {
    const isOfSkill = isWithin(place, skill) && isSkillFolder(segmentsOf(path)[0] ?? '');
    return isAnchored && (isLocal || isOfSkill || isLooseLink);
  }
  const isRecommendedReading = path.startsWith('docs/') && wording().sendsReader;
  return isLocal && (isAnchored || startsLikeSource(path) || (leads && hasLiveNeighbours) || isRecommendedReading);
}

/** Without an extension, `docs/intro` could as well be a branch, a route or a package. */
function isOurFolder({ path, wording }: Claim, { isLocal, hasLiveSibling }: Company): boolean {
  if (!isLocal || extensionOf(path) !== '') return false;
  if (startsLikeSource(path)) return !wording().speaksOfBranches;
  const isSpelledAsOne =
    path.endsWith('/') || hasLiveSibling || (wording().callsItFolder && segmentsOf(path).length > 2);
  return isSpelledAsOne && !wording().speaksOfBranches && !wording().speaksOfOtherNames;
}

function doubtInTree(isPath: boolean, hasParent: boolean, segments: number, company: Company): Doubt {
  // Its parent is the one to report.
  if (!hasParent && segments === 1) return 'unknown';
  // Any project has a `packages/` or a `src/`, so a general skill's tree matches this one by chance.
  if (!company.isLocal) return company.hasLiveNeighbours ? 'if-removed' : 'unknown';
  return isPath && hasParent && company.hasLiveNeighbours ? 'dead' : 'if-removed';
}

/** A name without a folder is most often a kind of file, not one file. */
function doubtOfName({ form, path, leads, wording }: Claim, company: Company): Doubt {
  const isMentionInPassing = form === 'word' && !leads && !isDocumentName(path);
  if (!company.isLocal || isMentionInPassing || isProductName(path)) return 'unknown';
  if (form === 'program') return isProgramName(path) || isBuildWrapper(path) ? 'dead' : 'unknown';
  // It may be an extension or a method, such as `.test.ts` or `.first`.
  if (baseName(path).startsWith('.')) return 'if-removed';
  // Among prefixes such as `feat/` and `docs/`, some happen to be folders too.
  if (path.endsWith('/') && wording().speaksOfBranches) return 'if-removed';
  if (leads && company.hasLiveNeighbours) return 'dead';
  return /^[A-Z_-]+\.md$/.test(path) && wording().sendsReader && !company.skill ? 'dead' : 'if-removed';
}

export type Judge = ReturnType<typeof createJudge>;
