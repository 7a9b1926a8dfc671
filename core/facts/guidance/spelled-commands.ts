import { isWholeCommand, onlyResemblesCommand } from '../../catalog/conventions/commands.js';
import type { Lexicon } from '../../catalog/languages/types.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { splitShellLines, withoutPrompt } from '../../syntax/markup/shell-lines.js';
import { isTree } from '../../syntax/markup/trees.js';
import type { Block } from '../../syntax/markup/types.js';
import { wordSet } from '../../text.js';
import { borrowedLinesOf } from './borrowed.js';
import type { GuidanceDocument, SpelledCommand } from './types.js';

const SHELLS = wordSet(`sh bash zsh fish shell shellscript shell-script console shell-session shellsession sh-session
  bash-session terminal powershell pwsh ps ps1 cmd bat batch nu`);
const UNMARKED = wordSet('text txt plain plaintext none');
/** What starts a line of some programming language, or the middle of a shell construct. */
const KEYWORDS = wordSet(`import from const let var def class fn func function pub use using return async await new type
  interface struct enum impl package public private static throw raise with assert if then else elif fi for while
  do done case esac try except catch the a an`);

const ASSIGNMENTS = /^(?:[A-Z_][A-Z\d_]*=(?:"[^"]*"|'[^']*'|[^\s"']*) +)+/;
const PROGRAM = /^(?:[a-z][\w+-]*(?:\.\d+|\.exe)?|[\w.$~-]*[/\\][\w./\\-]*\w)$/;
const SOURCE_FILE = /\.(?:md|json|ya?ml|toml|txt|tsx?|jsx|go|rs|java|cs|lock)$/;
const PROGRAM_TEXT = /^\S+ (?:[-+*/|!<>:=]?==?|=>|->|[{(<>]) |[;{,:]$/;
const LONGEST_INTRODUCTION = 300;
const CHANGE_DIRECTORY = /^(?:cd|pushd) +["']?([^\s"';&]+)["']?/;

const startsWithKeyword = (text: string): boolean => KEYWORDS.has(text.split(/\s/, 1)[0] ?? '');

function mayHoldShell(block: Block): boolean {
  const language = block.language ?? 'none';
  return block.kind === 'code' && (SHELLS.has(language) || UNMARKED.has(language)) && !isTree(block);
}

function isShapedLikeCommand(text: string): boolean {
  const command = text.replace(/^\(/, '').replace(ASSIGNMENTS, '');
  const [program = ''] = command.split(/\s/, 1);
  return PROGRAM.test(program) && !KEYWORDS.has(program) && !SOURCE_FILE.test(program) && !PROGRAM_TEXT.test(command);
}

export function readCommands(document: GuidanceDocument, files: Files, lexicon: Lexicon): SpelledCommand[] {
  const folderAt = (base: string, written: string) => {
    const path = joinPath(base, written);
    return path !== undefined && files.isDirectory(path) ? path : undefined;
  };

  /** Lines of one block are often alternatives, each starting afresh, so a `cd` may start from any of these. */
  const baseOf = (written: string, current: string) =>
    [current, document.directory, ''].find((base) => folderAt(base, written) !== undefined);

  /** The folder in a sentence such as "From the `api` directory, run:". */
  function folderNamedBy(block: Block | undefined): string | undefined {
    if (block === undefined || block.kind === 'code') return undefined;
    const sentence = block.text.slice(-LONGEST_INTRODUCTION).replaceAll('\n', ' ').split('. ').at(-1) ?? '';
    if (lexicon.says('from-root', sentence)) return '';
    const written = lexicon.match('from-folder', sentence)?.[1] ?? '/';
    const base = baseOf(written, document.directory);
    return base === undefined ? undefined : folderAt(base, written);
  }

  function inCodeBlock(block: Block, introduction: Block | undefined): SpelledCommand[] {
    const isShell = SHELLS.has(block.language ?? '');
    const commands: SpelledCommand[] = [];
    let current = folderNamedBy(introduction) ?? document.directory;
    let isAway = false;
    for (const { text, offset, comment, hasPrompt } of splitShellLines(block.text)) {
      const [change, written] = CHANGE_DIRECTORY.exec(text) ?? [];
      const base = baseOf(written ?? '/', current);
      const directory = base ?? current;
      if (written) isAway = base === undefined;
      const location = { path: document.path, line: block.line + offset };
      if (written && change === text) current = folderAt(directory, written) ?? current;
      else if (isCommandLine(text, isShell || hasPrompt))
        commands.push({ text, location, directory, isAway, comment, block, document });
    }
    return commands;
  }

  const isCommandLine = (text: string, isShell: boolean) => (isShell ? !startsWithKeyword(text) : isCommand(text));

  function isCommand(text: string): boolean {
    if (!isShapedLikeCommand(text)) return false;
    if (text.includes(' ') || isWholeCommand(text)) return true;
    return [document.directory, ''].some((base) => files.isExecutable(joinPath(base, text) ?? ''));
  }

  function inSpans(block: Block): SpelledCommand[] {
    return block.spans.flatMap(({ kind, target, line }) => {
      const text = withoutPrompt(target);
      if (kind !== 'code' || !isCommand(text)) return [];
      const written = CHANGE_DIRECTORY.exec(text)?.[1];
      const directory = (written && baseOf(written, document.directory)) ?? document.directory;
      return [{ text, location: { path: document.path, line }, directory, block, document }];
    });
  }

  const { blocks } = document;
  const isBorrowed = borrowedLinesOf(document.path, files);
  const isPlace = (word: string) => files.all.some((path) => `/${path}/`.includes(`/${word}/`));
  return blocks
    .flatMap((block, index) => (mayHoldShell(block) ? inCodeBlock(block, blocks[index - 1]) : inSpans(block)))
    .filter(({ text }) => !onlyResemblesCommand(text, isPlace))
    .map((command) => (isBorrowed(command.location.line) ? { ...command, isBorrowed: true } : command));
}
