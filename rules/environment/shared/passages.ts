import type { Resolution, Task } from '../../../core/catalog/runners/types.js';
import { groupBy, memoize, once, uniqueBy } from '../../../core/collections.js';
import { type Area, withoutComments } from '../../../core/facts/environment/area.js';
import type { Location } from '../../../core/model/evidence.js';

/** The text of a task or a script. The command graph drops messages, and they are what matters here. */
export interface Passage {
  /** Where its first line stands. */
  location: Location;
  lines: readonly string[];
  isShell: boolean;
  /** It is a whole file, and not a task in a runner's file. */
  isFile: boolean;
}

const OTHER_LANGUAGE = /\.(?:py|[cm]?[jt]s|rb|go|rs|exs|php|ps1)$/;
const OTHER_INTERPRETER = /^#!.{0,40}(?:python|ruby|node)/;
const LONGEST_TASK = 60;

/** A command, as far as its passages go. */
export interface Followed extends Pick<Resolution, 'tasks' | 'scripts' | 'runs'> {
  task?: Task;
  text: string;
  location: Location;
}

/** Gives the passages that a command runs through. */
export function createPassageReader({ files, facts }: Area): (command: Followed | undefined) => Passage[] {
  const tasksByFile = once(() => groupBy(facts.graph.tasks, ({ location }) => location.path));

  const ofScript = memoize((path: string): Passage => {
    const text = files.text(path) ?? '';
    const isShell = !OTHER_LANGUAGE.test(path) && !OTHER_INTERPRETER.test(text);
    return { location: { path, line: 1 }, lines: withoutComments(text).split('\n'), isShell, isFile: true };
  });

  function ofTask({ location }: Task): Passage {
    const { lines, isShell } = ofScript(location.path);
    const starts = (tasksByFile().get(location.path) ?? []).map((task) => task.location.line);
    const longest = location.path.endsWith('.json') ? 1 : LONGEST_TASK;
    const end = starts.reduce(
      (least, line) => (line > location.line && line < least ? line : least),
      location.line + longest,
    );
    return { location, lines: lines.slice(location.line - 1, end - 1), isShell, isFile: false };
  }

  return (command) => {
    if (!command) return [];
    const tasks = [...(command.task ? [command.task] : []), ...command.tasks];
    const inRunners = tasks.filter(({ location }) => !command.scripts.includes(location.path));
    const passages = [...inRunners.map(ofTask), ...command.scripts.map(ofScript)];
    return uniqueBy(passages, ({ location }) => `${location.line}:${location.path}`);
  };
}

/** The place of a passage's line. */
export const placeOf = ({ location }: Passage, index: number): Location => ({
  path: location.path,
  line: location.line + index,
});
