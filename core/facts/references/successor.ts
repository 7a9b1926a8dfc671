import { posix } from 'node:path';
import type { Files } from '../../syntax/files.js';
import type { History } from '../history/types.js';
import type { Checked } from './survey.js';
import type { Reference, Successor } from './types.js';

export function findSuccessor(
  { location }: Reference,
  checked: Checked,
  files: Files,
  history: History,
): Successor | undefined {
  const { claim, place, misspelt } = checked;
  const path = misspelt ?? (place === undefined ? undefined : history.renamedTo(place));
  if (path === undefined || place === undefined) return undefined;
  const reason = misspelt ? 'case' : 'renamed';

  const from = claim.path.replace(/\/$/, '');
  const to = respell(from, place, path, claim.form === 'link' || claim.form === 'import');
  const line = files.text(location.path)?.split('\n', location.line).at(-1) ?? '';
  const standsOnce = line.split(from).length === 2;
  // A tree would have to be redrawn, and a folder's files may have gone to several places.
  const isCertain = misspelt !== undefined || (files.isFile(path) && claim.form !== 'tree');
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
  return mayClimb ? posix.normalize(prefix + posix.relative(`/${start}`, `/${path}`)) : path;
}
