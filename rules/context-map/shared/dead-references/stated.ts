import {
  isAuthoredName,
  isBinScript,
  isCustomaryFolder,
  isProductName,
  isProgramName,
  isProjectFile,
  isSourceRoot,
  isToolFolder,
  segmentsOf,
} from '../../../../core/unstable.js';
import type { Claim } from './claims.js';

const STARTS_LIKE_PROGRAM = /^(?:\.|bin)\//;

/** The text says outright that it is there, or runs it, and it is spelled like nothing but a path. */
export function isStatedToExist(claim: Claim, isDependency: (path: string) => boolean): boolean {
  const { form, path, wording } = claim;
  if (form === 'program') return isScript(path) || isProjectFile(path);
  if (form === 'argument') return false;

  const { locatesIt, isKind, speaksOfOtherNames } = wording();
  if (locatesIt && STARTS_LIKE_PROGRAM.test(path) && isScript(path)) return true;
  const [first = ''] = segmentsOf(path);
  if (isKind || isDependency(first) || isToolFolder(path)) return false;

  if (path.endsWith('/') || (form === 'code' && isDeepSourceFolder(path))) return isStatedFolder(claim);
  if (!path.includes('/')) return form === 'code' && locatesIt && isOneFile(path);
  const isPlain = form === 'code' && !speaksOfOtherNames && (isCustomaryFolder(first) || claim.leads === true);
  return isAuthoredName(path) && (locatesIt || isHeading(claim) || isPlain);
}

function isStatedFolder(claim: Claim): boolean {
  const { locatesIt, speaksOfCode, speaksOfBranches, speaksOfOtherNames } = claim.wording();
  const [first = ''] = segmentsOf(claim.path);
  const isSource = isHeading(claim) || (locatesIt && (speaksOfCode || isCustomaryFolder(first)));
  return isSource && !speaksOfBranches && !speaksOfOtherNames;
}

const isHeading = ({ leads, block }: Claim): boolean => leads === true && block.kind === 'heading';

const isScript = (path: string): boolean => isBinScript(path) || (path.includes('/') && isProgramName(path));

/** Too long for a branch, and too like a source tree for a route. */
function isDeepSourceFolder(path: string): boolean {
  const [first = '', ...rest] = segmentsOf(path);
  return isSourceRoot(first) && rest.length >= 2 && !path.includes('.');
}

const isOneFile = (name: string): boolean =>
  isProjectFile(name) || (/^\w/.test(name) && isProgramName(name) && !isProductName(name));
