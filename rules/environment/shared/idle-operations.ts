// Commands that are shown to leave the project as it is. One word that is not understood leaves a command its credit.
import {
  type Area,
  baseName,
  type Command,
  findsNoComposeFile,
  isDocumentName,
  isInertCall,
  joinPath,
  mayBeLeftover,
  namesOutput,
  probesPrerequisite,
  removedBy,
  type ToolRun,
  withoutComments,
} from '../../../core/unstable.js';
import { createPassageReader } from './passages.js';

const PLAIN_TARGET = /^[\w./*+@-]{1,200}$/;
const ONLY_DELETES_OR_PRINTS = /\b(?:rm|rmdir|unlink|rimraf|del|del-cli|premove|trash|find|echo|printf)\b[^;&|>"\n]*/g;
/** In a larger repository, not finding a name in the first files shows nothing. */
const MOST_SEARCHED = 2000;

/** Whether the repository ignores the path, or it has a customary name of build output. */
function isDisposable(target: string, directory: string, { files }: Area): boolean {
  const path = joinPath(directory, target.replaceAll('*', 'x'));
  return mayBeLeftover(target) || (path !== undefined && files.isIgnored(path));
}

/** The longest part of the target's last name that has no wildcard. */
function fixedNameOf(target: string): string {
  const pieces = baseName(target.replace(/[/*]+$/, '')).split('*');
  return pieces.reduce((a, b) => (b.length > a.length ? b : a));
}

/** Whether a task, a manifest or a program names the file, and so may make it. */
function mayBeMade(target: string, { files, whole, projects }: Area): boolean {
  const name = fixedNameOf(target);
  if (name.replaceAll('.', '') === '' || files.own.length > MOST_SEARCHED) return true;
  // A compiler names its output after the source file or the folder.
  if (files.own.some((path) => path.split(/[/.]/).includes(name))) return true;
  const definitions = new Set([...whole.graph.tasks, ...projects.all].map(({ location }) => location.path));
  return files.own.some((path) => {
    const text = isDocumentName(path) ? '' : (files.peek(path) ?? '');
    if (!text.includes(name)) return false;
    const code = withoutComments(text, 'whole-line').replace(ONLY_DELETES_OR_PRINTS, '');
    // In a program, a name without an ending is as often a word of a message, or an address.
    const isFileName = (line: string) => definitions.has(path) || name.includes('.') || namesOutput(line, name);
    return code.split('\n').some((line) => line.includes(name) && isFileName(line));
  });
}

function changesNothing(run: ToolRun, area: Area): boolean {
  if (isInertCall(run) || findsNoComposeFile(run.argv.join(' '), area.files)) return true;
  const isNeverThere = (target: string) =>
    PLAIN_TARGET.test(target) && !isDisposable(target, run.directory, area) && !mayBeMade(target, area);
  return removedBy(run)?.every(isNeverThere) ?? false;
}

/** It only looks around, or deletes what the project neither makes nor ignores. */
export function isIdle(command: Command, area: Area): boolean {
  const { runs, looseEnds } = command;
  if (runs.length === 0 || looseEnds.length > 0 || !runs.every((run) => changesNothing(run, area))) return false;
  // The graph leaves out the shell's own commands, with which a doctor does its work.
  return !createPassageReader(area)(command).some(({ lines }) => lines.some(probesPrerequisite));
}
