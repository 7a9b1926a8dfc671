import {
  type Area,
  groupBy,
  isShellText,
  type Location,
  memoize,
  once,
  type Resolution,
  shellTextOfTask,
  type Task,
  uniqueBy,
  withoutComments,
} from '../../../core/unstable.js';

/** The text of a task or a script. The command graph drops messages, and they are what matters here. */
export interface Passage {
  /** Where its first line stands. */
  location: Location;
  lines: readonly string[];
  isShell: boolean;
  /** What a shell reads of it, line for line. */
  shellText: string;
  /** It is a whole file, and not a task in a runner's file. */
  isFile: boolean;
}

const LONGEST_TASK = 60;

/** A command, as far as its passages go. */
export interface Followed extends Pick<Resolution, 'tasks' | 'scripts' | 'runs'> {
  task?: Task;
  text: string;
  location: Location;
}

/** Gives the passages that a command runs through. */
export function createPassageReader({ files, whole }: Area): (command: Followed | undefined) => Passage[] {
  const tasksByFile = once(() => groupBy(whole.graph.tasks, ({ location }) => location.path));

  const ofScript = memoize((path: string): Passage => {
    const text = files.text(path) ?? '';
    const isShell = isShellText(path, text);
    return {
      location: { path, line: 1 },
      lines: withoutComments(text, 'whole-line').split('\n'),
      isShell,
      shellText: text,
      isFile: true,
    };
  });

  function ofTask({ location }: Task): Passage {
    const { lines, isShell } = ofScript(location.path);
    const starts = (tasksByFile().get(location.path) ?? []).map((task) => task.location.line);
    const longest = location.path.endsWith('.json') ? 1 : LONGEST_TASK;
    const end = starts.reduce(
      (least, line) => (line > location.line && line < least ? line : least),
      location.line + longest,
    );
    const own = lines.slice(location.line - 1, end - 1);
    return { location, lines: own, isShell, shellText: shellTextOfTask(own), isFile: false };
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

/** A line of a set-up or run command. */
export interface ScriptLine {
  command: string;
  text: string;
  location: Location;
}

/** The lines that `find` picks from the passages of these commands, each once. */
export function pickLines(
  area: Area,
  commands: readonly Followed[],
  find: (passage: Passage) => number[],
): ScriptLine[] {
  const passagesOf = createPassageReader(area);
  const lines = commands.flatMap((command) =>
    passagesOf(command).flatMap((passage) =>
      find(passage).map((index) => ({
        command: command.text,
        text: passage.lines[index] ?? '',
        location: placeOf(passage, index),
      })),
    ),
  );
  return uniqueBy(lines, ({ location }) => `${location.line}:${location.path}`);
}
