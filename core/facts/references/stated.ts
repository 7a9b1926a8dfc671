import type { Claim } from './claims.js';
import {
  isAuthoredName,
  isBinScript,
  isCustomaryFolder,
  isProductName,
  isProgramName,
  isProjectFile,
  isToolFolder,
  segmentsOf,
} from './spelling.js';

const STARTS_LIKE_PROGRAM = /^(?:\.|bin)\//;

/** The text says outright that it is there, or runs it, and it is spelled like nothing but a path. */
export function isStatedToExist(claim: Claim, isDependency: (path: string) => boolean): boolean {
  const { form, path, block, leads, wording } = claim;
  if (form === 'program') return isScript(path) || isProjectFile(path);
  if (form === 'argument') return false;

  const { locatesIt, isKind, speaksOfCode, speaksOfBranches, speaksOfOtherNames } = wording();
  if (locatesIt && STARTS_LIKE_PROGRAM.test(path) && isScript(path)) return true;
  const [first = ''] = segmentsOf(path);
  if (isKind || isDependency(first) || isToolFolder(path)) return false;

  const isHeading = leads === true && block.kind === 'heading';
  if (path.endsWith('/')) {
    const isSource = isHeading || (locatesIt && (speaksOfCode || isCustomaryFolder(first)));
    return isSource && !speaksOfBranches && !speaksOfOtherNames;
  }
  if (!path.includes('/')) return form === 'code' && locatesIt && isOneFile(path);
  const isPlain = form === 'code' && !speaksOfOtherNames && (isCustomaryFolder(first) || leads === true);
  return isAuthoredName(path) && (locatesIt || isHeading || isPlain);
}

const isScript = (path: string): boolean => isBinScript(path) || (path.includes('/') && isProgramName(path));

const isOneFile = (name: string): boolean =>
  isProjectFile(name) || (/^\w/.test(name) && isProgramName(name) && !isProductName(name));
