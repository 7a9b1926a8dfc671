import type { Action } from '../../core/catalog/agents/formats/policy.js';
import type { Ruling } from '../../core/facts/guards/types.js';
import type { Limit } from '../../core/model/guards.js';
import { childPath } from '../../core/paths.js';
import type { Files } from '../../core/syntax/files.js';

export const isStopped = ({ decision }: Pick<Ruling, 'decision'>): boolean => decision === 'deny' || decision === 'ask';

export const textOf = (action: Action): string => (action.tool === 'shell' ? action.command : action.path);

/** No tool edits a folder, so it is asked about by a file in it. */
export function onFile(action: Action, files: Files): Action {
  if (action.tool === 'shell' || !files.isDirectory(action.path)) return action;
  return { ...action, path: files.under(action.path)[0] ?? childPath(action.path, 'file') };
}

/** One call that a limit is meant to hold back. */
export function exampleOf(limit: Limit): Action {
  if (limit.tool !== 'shell') return { tool: limit.tool, path: limit.path };
  return { tool: 'shell', command: limit.flag ? `${limit.prefix} origin main ${limit.flag}` : limit.prefix };
}
