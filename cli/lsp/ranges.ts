import { Range } from 'vscode-languageserver';

const NAME_PART = /[\p{L}\p{N}_/-]/u;

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Where a text stands on a line, from the likeliest place on: in backticks or a link, then as a whole word. */
export function columnsOf(text: string, line: string): number[] {
  const found: number[] = [];
  for (let at = line.indexOf(text); at !== -1 && text !== ''; at = line.indexOf(text, at + 1)) found.push(at);
  const sidesOf = (at: number) => [line[at - 1] ?? ' ', line[at + text.length] ?? ' '];
  const isEnclosed = (at: number) => ['``', '()'].includes(sidesOf(at).join(''));
  const whole = found.filter((at) => !sidesOf(at).some((side) => NAME_PART.test(side)));
  return whole.sort((a, b) => Number(isEnclosed(b)) - Number(isEnclosed(a)));
}

/** The range of the first of the texts that stands on the line, else of all that the line says. */
export function rangeOn(lines: readonly string[], lineNumber: number, texts: readonly string[]): Range {
  const index = Math.max(0, Math.min(lineNumber, lines.length) - 1);
  const line = lines[index] ?? '';
  for (const text of texts) {
    const [column] = columnsOf(text, line);
    if (column !== undefined) return Range.create(index, column, index, column + text.length);
  }
  const end = line.trimEnd().length;
  return Range.create(index, end - line.trim().length, index, end);
}

/** Where a line went in an edit. Undefined when the edit touched it. Lines count from 1. */
export function createLineTracker(before: readonly string[], after: readonly string[]) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return (line: number): number | undefined => {
    if (line <= head) return line;
    return line > before.length - tail ? line + after.length - before.length : undefined;
  };
}
