import { type Command, unique } from '../../../core/unstable.js';
import type { Places } from './places.js';
import { basesOf, type Statement } from './statements.js';

const CUSTOMARY_TASK = /\s(?:build|test|lint|dev|start|install|check|format|clean)(?:$|\s)/;
const IN_SKILLS = /(?:^|(?:^|\/)\.\w+\/)skills(?:\/|$)/;
const PLAIN_PATH = /^[\w.-]+\/\w[\w./-]*$/;
/** Of the paths that it names. The others may be examples, branches or packages. */
const SMALLEST_OWN_SHARE = 1 / 3;

const isOfProject = (path: string): boolean => !IN_SKILLS.test(path);

const callsProject = ({ text, tasks, scripts }: Command): boolean =>
  scripts.some(isOfProject) || (tasks.length > 0 && !CUSTOMARY_TASK.test(text));

/** Skills are often copied in from elsewhere. One that was written here names the project's files, tasks or scripts. */
export function speaksOfProject(statements: readonly Statement[], places: Places): boolean {
  const [first] = statements;
  if (!first || statements.some(({ commands }) => commands.some(callsProject))) return true;
  const names = unique(statements.flatMap(({ codes }) => codes).filter((code) => PLAIN_PATH.test(code)));
  const found = names.map((name) => places.find(name, basesOf(first.document)));
  const own = found.filter((path) => path !== undefined && isOfProject(path)).length;
  const missing = found.filter((path) => path === undefined).length;
  return own > 0 && own >= (own + missing) * SMALLEST_OWN_SHARE;
}

/** Whoever wrote it, a warning about a file that is here holds here. */
export const guardsProjectFile = ({ codes, says, paths }: Statement): boolean =>
  codes.length > 0 && says('prohibition') && paths().some(isOfProject);
