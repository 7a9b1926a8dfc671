import type { DataNode } from '../../../syntax/data/data-node.js';
import { lineOfTrailingComma, parseJson } from '../../../syntax/data/json.js';
import { SyntaxProblem } from '../../../syntax/data/syntax-problem.js';
import type { Files } from '../../../syntax/files.js';
import type { Flaw } from '../flaws.js';

/** For a file that parses only with comments or trailing commas allowed, and whose agent allows neither. */
export function looseJsonFlaws(files: Files, { path, exists }: DataNode): Flaw[] {
  try {
    if (exists) parseJson(files.text(path) ?? '', false);
    return [];
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    const cause = error.message.includes('comment') ? 'comment' : 'trailing comma';
    return [
      {
        subject: 'file',
        kind: 'loose-json',
        location: { path, line: error.line ?? 1 },
        effect: `ignores this whole file, because it has a ${cause}.`,
        repair: 'Remove every comment and trailing comma from the file.',
      },
    ];
  }
}

/** For an agent that allows comments. `outcome` is what it then does, such as `does not start`. */
export function trailingCommaFlaws(files: Files, { path, exists }: DataNode, outcome: string): Flaw[] {
  const line = exists ? lineOfTrailingComma(files.text(path) ?? '') : undefined;
  if (line === undefined) return [];
  const effect = `${outcome}, because this file has a trailing comma.`;
  return [{ subject: 'file', kind: 'loose-json', location: { path, line }, effect, repair: 'Remove the comma.' }];
}

export function byteOrderMarkFlaws(files: Files, { path, exists }: DataNode, outcome: string): Flaw[] {
  if (!exists || !files.hasByteOrderMark(path)) return [];
  const effect = `${outcome}, because the file begins with a byte order mark.`;
  const repair = 'Save it as UTF-8 without the mark.';
  return [{ subject: 'file', kind: 'mark', location: { path, line: 1 }, effect, repair }];
}
