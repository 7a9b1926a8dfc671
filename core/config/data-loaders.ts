// A module of its own, so that a scan with no configuration never loads cosmiconfig.
import { defaultLoaders } from 'cosmiconfig';
import { jsonProblem } from '../json-problem.js';

/** Only cosmiconfig's loaders are used: its explorer runs code, and throws on files that are none of ours. */
export function parseData(name: string, content: string, format: '.json' | '.yaml'): unknown {
  const problem = format === '.json' ? jsonProblem(content) : undefined;
  if (problem) throw new SyntaxError(problem);
  return defaultLoaders[format](name, content);
}
