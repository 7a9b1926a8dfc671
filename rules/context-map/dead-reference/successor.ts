import { type Facts, relativePath } from '../../../core/unstable.js';
import { findMisspelt } from '../shared/dead-references/mentions.js';
import type { PathClaim } from '../shared/dead-references/survey.js';

export interface Successor {
  /** `case`: only the letter case differs. `renamed`: git shows the move. */
  reason: 'case' | 'renamed';
  path: string;
  /** The edit to the reference's line, where it is certain. */
  edit?: { from: string; to: string };
}

/** Where what a dead reference names is now. It may search the git history. */
export function successorOf({ location, mention }: PathClaim, place: string, facts: Facts): Successor | undefined {
  const { files, history } = facts;
  const misspelt = findMisspelt(mention, facts);
  const path = misspelt ?? history.renamedTo(place);
  if (path === undefined) return undefined;
  const reason = misspelt ? 'case' : 'renamed';

  const from = mention.path.replace(/\/$/, '');
  const to = respell(from, place, path, mention.form === 'link' || mention.form === 'import');
  const line = files.text(location.path)?.split('\n', location.line).at(-1) ?? '';
  const standsOnce = line.split(from).length === 2;
  // A tree would have to be redrawn, and a folder's files may have gone to several places.
  const isCertain = misspelt !== undefined || (files.isFile(path) && mention.form !== 'tree');
  return to && standsOnce && isCertain && !/\s/.test(to) ? { reason, path, edit: { from, to } } : { reason, path };
}

/** Writes the new path from the folder that the old one started from. */
function respell(written: string, place: string, path: string, mayClimb: boolean): string | undefined {
  if (written.startsWith('/')) return `/${path}`;
  const [prefix = ''] = /^(?:\.\.?\/)*/.exec(written) ?? [];
  const rest = written.slice(prefix.length);
  if (!place.endsWith(rest)) return undefined;
  const start = place.slice(0, place.length - rest.length);
  if (path.startsWith(start)) return prefix + path.slice(start.length);
  return mayClimb ? prefix.replace(/(?<!\.)\.\//g, '') + relativePath(start, path) : path;
}
