import type { ChainLink } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import type { SharedCall } from '../../syntax/shared-files.js';
import { excerpt } from '../../text.js';
import { DEEPEST_INCLUDE } from './jobs.js';

/**
 * The first of these paths in another repository that is a file, if it can be followed. Otherwise the call gets a
 * diagnostic and stays unknown. `via` are the calls that lead to this one.
 */
export function sharedFile(
  paths: readonly string[],
  call: SharedCall,
  via: readonly ChainLink[],
  files: Files,
): string | undefined {
  const refuse = (problem: string, remedy: string) => void files.shared.refuse(call, problem, remedy);
  const path = paths.find(files.isFile);
  if (path === undefined)
    return refuse(`${excerpt(paths[0] ?? '', 200)} does not exist.`, 'Correct the path or the ref.');
  if ([...via, call.link].some((link) => link.path === path)) {
    return refuse(`${path} is circular: it leads back to itself.`, 'Remove one call of the circle.');
  }
  if (via.length > DEEPEST_INCLUDE) return refuse(`${path} is nested too deeply.`, 'Shorten the chain of calls.');
  files.shared.enter(path, call.link);
  if (files.yaml(path).keys().length > 0) return path;
  return refuse(`${path} holds nothing that could be read.`, 'Repair the file, or its clone.');
}
