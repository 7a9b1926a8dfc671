// What the text that an agent is given asks of it.
import type { Lexicon } from '../../catalog/languages/types.js';

const CHECK_WORDS = /\b(?:tests?|testing|lint\w*|verif\w+|validat\w+|type-?check\w*|checks?|builds?|CI)\b/i;
const DELIVERY = [
  /\bgit (?:commit|push)\b/i,
  /\b(?:commit|push) (?:and push|it|them|to|(?:the|your|all|any) (?:changes?|fix\w*|results?|branch|commits?))\b/i,
];
const PROPOSAL = [
  /\b(?:gh pr|glab mr) create\b|create[-_]pull[-_]request/i,
  /\b(?:open|create|submit|raise)s? (?:an?|the|one) (?:draft |new )?(?:PR|MR|pull request|merge request)\b/i,
];
const CODE_ORDER = /(?:^|, |\b(?:and|then) )(?:fix|implement|refactor) (?:the|all|any|this|it|every)\b/i;
const COUNT = '(?:\\d{1,3}|two|three|four|five|ten)';
const ROUNDS = '(?:times|tries|attempts?|retries|rounds?|iterations?|cycles?|passes|turns|minutes|failures)';
const CAPS = [
  new RegExp(`\\b${COUNT}\\+? (?:\\w{1,15} ){0,2}${ROUNDS}\\b`, 'i'),
  new RegExp(`\\b(?:at most|up to|no more than|max(?:imum)?(?: of)?:?) ${COUNT}\\b`, 'i'),
  /\bmax[-_ ]?(?:turns|iter|retr|attempts|budget|sessionturns)|\btimeout|\btwice\b|\d ?[次回]/i,
  /\b(?:give up|escalat\w+|stuck|no progress|stop and (?:ask|report)|ask the user)\b/i,
];

const says = (patterns: readonly RegExp[], text: string) => patterns.some((pattern) => pattern.test(text));

/** The sentences that tell the agent to do something, and not to leave it alone. */
export function ordersIn(text: string, lexicon: Lexicon): string[] {
  return text.split(/\n|[.!?] /).filter((sentence) => !lexicon.says('prohibition', sentence));
}

/** "Fix the failing tests", or "plan the change and implement it". */
export const asksToChangeCode = (order: string): boolean => CODE_ORDER.test(order);

export const asksToDeliver = (text: string): boolean => says(DELIVERY, text);

export const asksToPropose = (text: string): boolean => says(PROPOSAL, text);

export const setsCap = (text: string): boolean => says(CAPS, text);

export function speaksOfChecks(text: string, lexicon: Lexicon): boolean {
  return CHECK_WORDS.test(text) || text.split('\n').some((line) => lexicon.says('validation', line));
}
