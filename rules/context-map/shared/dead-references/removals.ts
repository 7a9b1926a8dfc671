import {
  type Evidence,
  type Facts,
  isAuthoredName,
  isDistinctive,
  type Location,
  type Removal,
} from '../../../../core/unstable.js';
import type { PathClaim } from './survey.js';

const SHORT_COMMIT = 7;

export function citeRemoval({ path, commit }: Removal, { past }: Facts): Evidence {
  const remover = commit ? `Commit ${commit.slice(0, SHORT_COMMIT)}` : 'A change that is not committed yet';
  const place = past.isOfChange(commit) ? { path, line: 1 } : {};
  return { grade: 'observed', source: 'git', ...place, summary: `${remover} removed \`${path}\`.`, chain: [] };
}

/** A name without a folder may have been anywhere. That search is costly, so few get it. */
export function patternOfName({ mention: { form, path, wording }, company }: PathClaim): string | undefined {
  const isName = form === 'code' && /^\w[\w.-]*$/.test(path) && isAuthoredName(path) && isDistinctive(path);
  return isName && company.isLocal && !wording().isExample ? `**/${path}` : undefined;
}

export function removalOfName(claim: PathClaim, { history, files }: Facts): Removal | undefined {
  const pattern = patternOfName(claim);
  const isMeant = ({ path }: Removal) => files.isOwn(path);
  return pattern === undefined ? undefined : history.removalsMatching(pattern).find(isMeant);
}

/** Whether the line was there before the removal. One that was written since may well tell of it. */
export function predates(location: Location, removal: Removal, { files, history }: Facts): boolean {
  const line = files.text(location.path)?.split('\n', location.line).at(-1)?.trim() ?? '';
  return history.textBefore(removal, location.path)?.includes(line) ?? false;
}
