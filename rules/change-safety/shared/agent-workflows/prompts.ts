// What the text that an agent is given asks of it.

import type { Lexicon } from '../../../../core/unstable.js';
import { JOB_SIGNS, PROMPT_WORDING } from '../../../../core/unstable.js';

/** The sentences that tell the agent to do something, and not to leave it alone. */
export function ordersIn(text: string, lexicon: Lexicon): string[] {
  return text.split(/\n|[.!?] /).filter((sentence) => !lexicon.says('prohibition', sentence));
}

export const asksToDeliver = (text: string): boolean =>
  JOB_SIGNS.commit.test(text) || PROMPT_WORDING.delivery.test(text);

export const asksToPropose = (text: string): boolean =>
  JOB_SIGNS.proposal.test(text) || PROMPT_WORDING.proposal.test(text);

export function setsCap(text: string, lexicon: Lexicon): boolean {
  return PROMPT_WORDING.caps.some((cap) => cap.test(text)) || lexicon.mentions('round-limit', text);
}

export function speaksOfChecks(text: string, lexicon: Lexicon): boolean {
  return PROMPT_WORDING.checks.test(text) || text.split('\n').some((line) => lexicon.says('validation', line));
}
