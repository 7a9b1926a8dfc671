import type { DataNode } from '../../../syntax/data/data-node.js';
import { parseJson } from '../../../syntax/data/json.js';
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
