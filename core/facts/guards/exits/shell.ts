import { lookUpIn } from '../../../catalog/interpreters/look-up.js';
import { plainProgram } from '../../../catalog/interpreters/programs.js';
import { INTERPRETERS } from '../../../catalog/interpreters/table.js';
import { groupBy } from '../../../collections.js';
import { baseName } from '../../../paths.js';
import { isPlainShell, type SimpleCommand, simpleCommands } from '../../../syntax/shell/commands.js';
import type { Endings } from './types.js';

const VARIABLE = /^\$\{?(\w+)\}?$/;
const LAST_STATUS = '$?';
const TAKES_TEXT = ['echo', 'printf', 'cat', 'grep', 'exit', '[', 'test'];
const CODE_FLAGS = ['-c', '-e', '-p', '--eval', '-command', '-'];

const isNumber = (value: string) => /^\d+$/.test(value);
const languageOfProgram = (word: string) => lookUpIn(INTERPRETERS).ofProgram(plainProgram(baseName(word)))?.id;

/** With the text of each `sh -c` read in its place. */
function commandsIn(text: string, start?: SimpleCommand['location']): SimpleCommand[] {
  return simpleCommands(text, start).flatMap((command) => {
    const [program = '', flag = '', code] = command.words;
    const isShell = languageOfProgram(program) === 'shell' && /^-[a-z]*c$/.test(flag);
    return isShell && code !== undefined && isPlainShell(code) ? commandsIn(code, command.location) : [command];
  });
}

export function shellEndings(text: string): Endings {
  const commands = commandsIn(text);
  const assigned = groupBy(
    commands.flatMap(({ assignments }) => assignments),
    ({ name }) => name,
  );
  const valuesOf = (word: string) => assigned.get(VARIABLE.exec(word)?.[1] ?? '')?.map(({ value }) => value) ?? [word];
  const exits = commands
    .filter(({ words }) => words[0] === 'exit')
    .flatMap(({ words: [, word = LAST_STATUS], location, conditions }) => {
      const within = conditions.findLast(({ kind }) => kind === 'function')?.text;
      return valuesOf(word).map((value) => ({ index: location.line - 1, value, within }));
    });
  const sourced = commands.filter(({ words }) => words[0] === 'source' || words[0] === '.');

  return {
    exits: exits.flatMap(({ value, ...exit }) => (isNumber(value) ? [{ ...exit, status: Number(value) }] : [])),
    loads: sourced.map(({ words }) => baseName(words[1] ?? '').replace(/\.\w+$/, '')),
    isComplete:
      isPlainShell(text) &&
      exits.every(({ value }) => isNumber(value) || value === LAST_STATUS) &&
      !commands.some(hidesEnding),
  };
}

/** It runs code that the tree does not show, or gives its caller a status that is more than yes or no. */
function hidesEnding({ words, redirects }: SimpleCommand): boolean {
  const [program = '', ...args] = words;
  if (program === 'return') return !['0', '1', LAST_STATUS].includes(args[0] ?? LAST_STATUS);
  if (program === 'eval' || baseName(program).includes('$')) return true;
  if (TAKES_TEXT.includes(program)) return false;
  const isGivenCode =
    args.some((word) => CODE_FLAGS.includes(word.toLowerCase())) ||
    redirects.some(({ operator }) => operator.startsWith('<<'));
  const isInterpreter = words.some((word) => languageOfProgram(word));
  return (isInterpreter && isGivenCode) || args.some((word) => /\b(?:exit|halt_error)\b/.test(word));
}
