/** One command of a code block, which may run over several lines. */
export interface ShellLine {
  text: string;
  /** Lines below the block's first. */
  offset: number;
  comment?: string;
  hasPrompt: boolean;
}

const PROMPT_FORMS = [
  /[$%❯➜]/,
  // A user or a folder before the sign, as in `me@host:~/app$` or `C:\app>`.
  /[\w.~:-]{0,80}[@/\\~][^\s$<>]{0,80}[$>]/,
  /PS[^>]{0,80}>/,
];
const PROMPT = new RegExp(`^(?:\\([\\w.-]+\\) )?(?:${PROMPT_FORMS.map((form) => form.source).join('|')}) `);
const COMMENT_LINE = /^(?:#|\/\/|::|REM\s)/;
const CONTINUED = /(?:\\|&&|\|| [`^])$/;
const HEREDOC = /<<-? ?['"]?([A-Z_]+)\b/;
const ASIDE = /\s(?:\s-{1,2}|\s\/\/|[—–→←])\s/;
const LONGEST_COMMAND = 60;

export const withoutPrompt = (line: string): string => line.replace(PROMPT, '').replace(/^> /, '');

/** Splits a block into commands. Where some lines have a prompt, the others are output. */
export function splitShellLines(text: string): ShellLine[] {
  const lines = text.split('\n').map((line) => line.trim());
  const prompt = lines.some((line) => PROMPT.test(line)) ? PROMPT : /^> /;
  const isSession = prompt === PROMPT || prompt.test(lines[0] ?? '');
  const commands: ShellLine[] = [];
  let above: string | undefined;

  for (let offset = 0; offset < lines.length; offset++) {
    const line = lines[offset] ?? '';
    const first = line.replace(prompt, '');
    if (first === '') above = undefined;
    else if (COMMENT_LINE.test(first)) above = first.replace(COMMENT_LINE, '').trim();
    else if (!isSession || first !== line) {
      const parts = gather([first, ...lines.slice(offset + 1, offset + LONGEST_COMMAND)]);
      const comment = parts.find((part) => part.comment)?.comment ?? above;
      commands.push({ text: parts.map((part) => part.code).join('\n'), offset, comment, hasPrompt: isSession });
      offset += parts.length - 1;
    }
  }
  return commands;
}

interface Part {
  code: string;
  comment?: string;
  openQuote?: string;
}

/** The first line, and those that continue it. */
function gather(lines: readonly string[]): Part[] {
  const parts: Part[] = [];
  for (const line of lines) {
    const part = splitComment(line, parts.at(-1)?.openQuote);
    parts.push(part);
    const terminator = HEREDOC.exec(part.code)?.[1];
    const end = terminator ? lines.indexOf(terminator, parts.length) : -1;
    if (end !== -1) return [...parts, ...lines.slice(parts.length, end + 1).map((code) => ({ code }))];
    if (!part.openQuote && !CONTINUED.test(part.code)) return parts;
  }
  // A quote that never closes was an apostrophe.
  return parts.slice(0, 1);
}

function splitComment(line: string, openQuote: string | undefined): Part {
  let quote = openQuote;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '\\' && quote !== "'") index++;
    else if (quote) quote = character === quote ? undefined : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === '#' && /\s/.test(line[index - 1] ?? ' ')) return cut(line, index, 1);
  }
  const aside = openQuote || /['"]/.test(line) ? null : ASIDE.exec(line);
  return aside ? cut(line, aside.index, aside[0].length) : { code: line, openQuote: quote };
}

const cut = (line: string, index: number, width: number): Part => ({
  code: line.slice(0, index).trimEnd(),
  comment: line.slice(index + width).trim(),
});
