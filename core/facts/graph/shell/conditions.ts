import picomatch from 'picomatch';
import type { Case, CaseItem, SyntaxNode, Word } from 'unbash';
import { isUnknown } from '../../../syntax/shell/root.js';
import type { Frame, Shell } from './state.js';
import { Expander } from './words.js';

const LONGEST_PATTERN = 100;

function certainText(word: Word, shell: Shell, frame: Frame): string | undefined {
  const expander = new Expander(shell, frame.source);
  const text = expander.text(word);
  return expander.doubtful || isUnknown(text) ? undefined : text;
}

function matches(value: string, pattern: string): boolean {
  if (pattern === '*' || pattern === value) return true;
  const isSimple = pattern !== '' && pattern.length < LONGEST_PATTERN && pattern.split('*').length <= 3;
  return isSimple && picomatch.isMatch(value, pattern, { bash: true, dot: true, noextglob: true, nonegate: true });
}

/** The branch that a `case` certainly takes, as a list of one or none. Undefined when it cannot be told. */
export function chosenItems(node: Case, shell: Shell, frame: Frame): CaseItem[] | undefined {
  const value = certainText(node.word, shell, frame);
  // With no argument, a script is being asked what it offers.
  if (!value) return undefined;
  for (const item of node.items) {
    const patterns = item.pattern.map((word) => certainText(word, shell, frame));
    if (patterns.some((pattern) => pattern !== undefined && matches(value, pattern))) return [item];
    if (patterns.includes(undefined)) return undefined;
  }
  return [];
}

function compare(operator: string, left: string | undefined, right: string | undefined): boolean | undefined {
  if (!left || right === undefined || /[*?[]/.test(right)) return undefined;
  if (operator === '=' || operator === '==') return left === right;
  return operator === '!=' ? left !== right : undefined;
}

/** The outcome of a comparison of strings that are both known. */
export function outcomeOf(node: SyntaxNode, shell: Shell, frame: Frame): boolean | undefined {
  const text = (word: SyntaxNode | undefined) => (word?.type === 'Word' ? certainText(word, shell, frame) : undefined);
  switch (node.type) {
    case 'CompoundList':
      return node.commands.length === 1 && node.commands[0] ? outcomeOf(node.commands[0], shell, frame) : undefined;
    case 'Statement':
      return outcomeOf(node.command, shell, frame);
    case 'TestCommand':
      return outcomeOf(node.expression, shell, frame);
    case 'TestBinary':
      return compare(node.operator, text(node.left), text(node.right));
    case 'Command': {
      const length = new Map([
        ['[', 4],
        ['test', 3],
      ]).get(node.name?.value ?? '');
      const [left, operator, right] = node.args;
      return node.args.length === length ? compare(operator?.text ?? '', text(left), text(right)) : undefined;
    }
    default:
      return undefined;
  }
}

export const isTest = (node: SyntaxNode): boolean =>
  node.type === 'TestCommand' || (node.type === 'Command' && ['[', 'test'].includes(node.name?.value ?? ''));
