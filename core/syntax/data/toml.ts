import { parse, TomlError } from 'smol-toml';
import { once } from '../../collections.js';
import { LIMITS } from '../../limits.js';
import type { KeyPath, ParsedData, Position } from './data-node.js';
import { SyntaxProblem } from './syntax-problem.js';

const HEADER = /^\[(\[?)([\w."' :/@-]+)\]/;
const ASSIGNMENT = /^([\w."' :/@-]+)=/;
const KEY_PART = /"([^"]*)"|'([^']*)'|([\w-]+)/g;
const MULTILINE_QUOTE = /"""|'''/g;

export function parseToml(text: string): ParsedData {
  const positions = once(() => indexKeys(text));

  function locate(keys: KeyPath): Position {
    if (keys.length === 0) return { line: 1, textLine: 1 };
    return positions().get(keys.join('\n')) ?? locate(keys.slice(0, -1));
  }

  try {
    return { value: parse(text, { maxDepth: LIMITS.nesting, integersAsBigInt: 'asNeeded' }), locate };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [summary = ''] = error.message.split('\n');
    throw new SyntaxProblem(summary.replace('Invalid TOML document: ', ''), error.line);
  }
}

/** The parser keeps no positions, so the lines of headers and keys are found in the text, which is known to be valid. */
function indexKeys(text: string): Map<string, Position> {
  const positions = new Map<string, Position>();
  const tableCounts = new Map<string, number>();
  let table: KeyPath = [];
  let inString = false;

  function record(keys: KeyPath, position: Position): void {
    for (let length = 1; length <= keys.length; length += 1) {
      const id = keys.slice(0, length).join('\n');
      if (!positions.has(id)) positions.set(id, position);
    }
  }

  function nextInArray(keys: KeyPath): KeyPath {
    const index = tableCounts.get(keys.join('\n')) ?? 0;
    tableCounts.set(keys.join('\n'), index + 1);
    return [...keys, index];
  }

  for (const [index, rawLine] of text.split('\n').entries()) {
    const content = inString ? '' : rawLine.trim();
    if ((rawLine.match(MULTILINE_QUOTE)?.length ?? 0) % 2 === 1) inString = !inString;
    const line = index + 1;
    const header = HEADER.exec(content);
    const assignment = ASSIGNMENT.exec(content);
    if (header && !content.endsWith(',')) {
      table = header[1] ? nextInArray(keyParts(header[2])) : keyParts(header[2]);
      record(table, { line, textLine: line });
    } else if (assignment) {
      record([...table, ...keyParts(assignment[1])], { line, textLine: inString ? line + 1 : line });
    }
  }
  return positions;
}

function keyParts(dotted = ''): string[] {
  return [...dotted.matchAll(KEY_PART)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
}
