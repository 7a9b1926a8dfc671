import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { once } from '../../collections.js';
import { lineFinder } from '../../text.js';
import { wordsIn } from '../words.js';
import type { KeyPath, ParsedData, Position } from './data-node.js';
import { checkNesting, SyntaxProblem } from './syntax-problem.js';

/** With `lenient`, comments and trailing commas are allowed. */
export function parseJson(text: string, lenient: boolean): ParsedData {
  const errors: ParseError[] = [];
  const tree = once(() => parseTree(text, errors, { allowTrailingComma: lenient, disallowComments: !lenient }));
  const lines = once(() => lineFinder(text));

  function parseValue(): unknown {
    try {
      return JSON.parse(text);
    } catch {
      const root = tree();
      const [error] = errors;
      if (error) throw new SyntaxProblem(inWords(printParseErrorCode(error.error)), lines()(error.offset));
      return root && getNodeValue(root);
    }
  }

  function locate(keys: KeyPath): Position {
    const root = tree();
    const node = root && findNodeAtLocation(root, [...keys]);
    if (!node && keys.length > 0) return locate(keys.slice(0, -1));
    const line = lines()(node?.offset ?? 0);
    return { line, textLine: line, source: node && text.slice(node.offset, node.offset + node.length) };
  }

  const value = parseValue();
  checkNesting(value);
  return { value, locate };
}

/** For JSON that may have comments. */
export function lineOfTrailingComma(text: string): number | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { allowTrailingComma: false });
  return errors[0] && lineFinder(text)(text.lastIndexOf(',', errors[0].offset));
}

const inWords = (code: string): string => wordsIn(code).join(' ');
