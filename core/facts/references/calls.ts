import { lookUpIn } from '../../catalog/interpreters/look-up.js';
import { plainProgram } from '../../catalog/interpreters/programs.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import type { Invocation } from '../../catalog/tools/types.js';
import { unwrapperOf } from '../../catalog/wrappers/unwrap.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { type SimpleCommand, simpleCommands } from '../../syntax/shell/commands.js';
import { escapeSlots } from '../../syntax/shell/source.js';
import type { SpelledCommand } from '../guidance/types.js';

/** One simple command of a line of guidance. */
export interface SpelledCall {
  written: SimpleCommand;
  /** The call as written, then what each wrapper or interpreter in it starts. */
  layers: readonly Invocation[];
  /** The innermost call is that of a script which an interpreter was given. */
  isScript: boolean;
  /** It runs in a container, or in a folder that is not in this repository. */
  isAway: boolean;
}

const MOST_LAYERS = 6;
const CHANGES_FOLDER = ['cd', 'pushd'];
const WINDOWS_SEPARATOR = /(?<=[\w.])\\(?=\w)/g;

export const changesFolder = ({ argv }: Invocation): boolean => CHANGES_FOLDER.includes(argv[0] ?? '');

/** Reads the commands of guidance as the shell would, down to the programs that they start. */
export function createCallReader(files: Files, knowledge: Knowledge) {
  const { unwrap } = unwrapperOf(knowledge.wrappers, files);
  const { ofProgram, hasScriptExtension } = lookUpIn(knowledge.interpreters);

  function peel(outer: Invocation): Omit<SpelledCall, 'written'> {
    const layers = [outer];
    let isAway = false;
    for (let call = outer; layers.length < MOST_LAYERS; layers.push(call)) {
      const inner = unwrap(call);
      const interpreter = inner ? undefined : ofProgram(plainProgram(call.argv[0] ?? ''));
      const interpreted = interpreter?.interpret(call, { files, hasScriptExtension });
      if (interpreted?.isFile)
        return { layers: [...layers, { ...call, argv: interpreted.argv }], isScript: true, isAway };
      if (inner) call = inner;
      else if (interpreted && interpreted.text === undefined) call = { ...call, argv: interpreted.argv };
      else break;
      isAway ||= inner?.elsewhere ?? false;
    }
    return { layers, isScript: false, isAway };
  }

  return (command: SpelledCommand): SpelledCall[] => {
    const text = escapeSlots(command.text).replace(WINDOWS_SEPARATOR, '/');
    let { directory } = command;
    let hasLeft = command.isAway ?? false;
    return simpleCommands(text, { path: '', line: command.location.line }).flatMap((written) => {
      if (written.words.length === 0) return [];
      const outer = { argv: written.words, env: {}, directory };
      const peeled = peel(outer);
      const call = { written, ...peeled, isAway: peeled.isAway || hasLeft };
      if (!changesFolder(outer)) return call;
      const entered = joinPath(directory, written.words[1] ?? '/');
      if (entered !== undefined && files.isDirectory(entered)) directory = entered;
      else hasLeft = true;
      return call;
    });
  };
}
