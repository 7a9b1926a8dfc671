// Finds by pattern where code of any language ends with a status. What it does not find may still be there.

export interface SpelledExit {
  /** Of its line. */
  index: number;
  status: number;
}

const COMMAND_END = ['', ';', '&', '|', '{', '(', ')', 'then', 'else', 'do'];
const BARE_EXIT = /\bexit ["$]{0,2}\{?(\w+)/gi;
/** The argument of an exit call, or the value given to the exit code. */
const EXIT_EXPRESSION = /(?:\b(?:exit|SystemExit)\(|\bexitCode ?= ?)([^;\n]{1,120})/gi;
const RETURNED = /\breturn ([^;\n]{1,80})/g;
const ASSIGNED_NUMBER = /\b(\w{1,60}) ?(?:: ?\w{1,20} )?(?::=|[=:]) ?(\d{1,3})\b(?!\.)/g;
const ALTERNATIVES = /[?:]| if | else /;

export function spelledExits(lines: readonly string[], inQuotesToo: boolean): SpelledExit[] {
  const numbers = new Map<string, number[]>();
  for (const [, name = '', value] of lines.join('\n').matchAll(ASSIGNED_NUMBER)) {
    const known = numbers.get(name) ?? [];
    if (!known.includes(Number(value))) numbers.set(name, [...known, Number(value)]);
  }
  const statusesOf = (expression: string) =>
    expression.split(ALTERNATIVES).flatMap((part) => {
      const word = (part.split(')')[0] ?? '').trim().split('.').at(-1) ?? '';
      return /^\d+$/.test(word) ? [Number(word)] : (numbers.get(word) ?? []);
    });
  const called = (line: string) => [...line.matchAll(EXIT_EXPRESSION)].map((match) => match[1] ?? '');
  const exitsWithResult = lines.flatMap(called).some((expression) => /^(?:await )?[\w.]+\(/.test(expression));

  return lines.flatMap((line, index) => {
    const returned = exitsWithResult ? [...line.matchAll(RETURNED)].map((match) => match[1] ?? '') : [];
    const expressions = [...bareExits(line, inQuotesToo), ...called(line), ...returned];
    return expressions.flatMap(statusesOf).map((status) => ({ index, status }));
  });
}

/** `exit 2` counts where a command can start, and not inside a message. */
function bareExits(line: string, inQuotesToo: boolean): string[] {
  const starts = inQuotesToo ? [...COMMAND_END, '"', "'"] : COMMAND_END;
  return [...line.matchAll(BARE_EXIT)].flatMap(({ index, 1: word = '' }) => {
    const before = line.slice(0, index).trimEnd();
    return starts.some((end) => (end === '' ? before === '' : before.endsWith(end))) ? [word] : [];
  });
}
