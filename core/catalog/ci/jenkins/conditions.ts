import { evaluate } from '../../../syntax/ci-expression.js';
import { allOf, anyOf, not, SOME_TEXT, type Truth, truthOf } from '../../../syntax/ci-values.js';
import { codeOf, headOf, type Statement, stringArgument, type Token } from '../../../syntax/groovy.js';
import { matchesRegex } from '../../../syntax/patterns.js';
import { matchesBranch, type Situation } from '../situations.js';

const branchOf = ({ event, branch }: Situation): string | undefined => (event === 'request' ? 'PR-1' : branch);

/** The truth of a Groovy expression about the branch, the request or the tag. */
export function expressionTruth(tokens: readonly Token[], situation: Situation): Truth {
  const code = codeOf(tokens.filter(({ text }) => text !== 'return'));
  const value = evaluate(code, (written) => {
    const name = written.replace(/^env\./, '');
    if (name === 'BRANCH_NAME') return branchOf(situation) ?? SOME_TEXT;
    if (name === 'CHANGE_ID') return situation.event === 'request' ? SOME_TEXT : null;
    if (name === 'TAG_NAME') return situation.event === 'tag' ? SOME_TEXT : null;
    return undefined;
  });
  return truthOf(value);
}

function branchTruth({ tokens }: Statement, situation: Situation): Truth {
  const branch = branchOf(situation);
  const pattern = stringArgument(tokens, 'pattern')?.string;
  if (pattern === undefined) return undefined;
  if (branch === undefined) return false;
  return codeOf(tokens).includes('REGEXP') ? matchesRegex(branch, `^(?:${pattern})$`) : matchesBranch(branch, pattern);
}

/** The truth of a `when` block, or of one of its conditions. */
export function whenTruth(condition: Statement, situation: Situation): Truth {
  const parts = () => condition.body.map((part) => whenTruth(part, situation));
  switch (headOf(condition)) {
    case 'when':
    case 'allOf':
      return allOf(parts());
    case 'anyOf':
      return anyOf(parts());
    case 'not':
      return not(allOf(parts()));
    case 'changeRequest':
      return situation.event === 'request';
    case 'buildingTag':
    case 'tag':
      return situation.event === 'tag';
    case 'branch':
      return branchTruth(condition, situation);
    case 'expression':
      return expressionTruth(condition.body.at(-1)?.tokens ?? [], situation);
    default:
      return undefined;
  }
}
