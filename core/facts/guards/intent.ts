// Whether a hook's script was written to refuse, whatever its agent makes of it.

import type { GuardEvent } from '../../catalog/agents/types.js';
import { baseName } from '../../paths.js';
import { type Source, type Spot, spotsOf, textAround } from './source.js';

const REFUSAL_WORDS = [
  /\b(?:block(?:ed|ing)|den(?:y|ied)|refus\w+|reject\w*|forbid\w*|prohibit\w*|disallow\w*|protected|dangerous)\b/i,
  /\b(?:not (?:allowed|permitted)|must not|do not|don't|never)\b|禁止|拒绝|拒否|ブロック/i,
];
const NO_REFUSAL = /\b(?:except|catch|rescue|warn\w*|non-?blocking|not (?:found|installed)|command -v)\b/i;
const GUARD_NAME = /guard|block|protect|deny|prevent|forbid/i;
/** What only a guard looks for. */
const DANGERS = [
  /\brm(?: |\\s\+?)-[rf]{2}|--force\b|--no-verify|reset --hard|\bgit push\b|\bsudo\b/,
  /\bdrop (?:table|database)\b|["'*/]\\?\.env\b/i,
];
const FAILED_CHECK = /\b(?:tests?|lint\w*|checks?) (?:are )?fail|before (?:stopping|finishing)/i;
const SAYS_BLOCKED = /\b(?:echo|printf|print|console\.(?:log|error))\b[^a-z]{1,12}(?:blocked|denied)\b/i;
const DECIDES = /decision|\bexit\W{0,3}[^0\W]|\bexitCode\b|\breturn\b|\braise\b|\bthrow\b/i;

export function meansToRefuse(exit: Spot, stage: GuardEvent['stage']): boolean {
  const nearby = textAround(exit, 3);
  if (NO_REFUSAL.test(nearby)) return false;
  const isNamedGuard = !exit.source.inline && GUARD_NAME.test(baseName(exit.source.path));
  const signs = [...REFUSAL_WORDS, ...(stage === 'stop' ? [FAILED_CHECK] : DANGERS)];
  return isNamedGuard || signs.some((sign) => sign.test(nearby));
}

/** Where a script announces that it blocks, when it has no way to end but in success. */
export function emptyRefusal(sources: readonly Source[]): Spot | undefined {
  if (spotsOf(sources, (line) => DECIDES.test(line)).length > 0) return undefined;
  return spotsOf(sources, (line) => SAYS_BLOCKED.test(line))[0];
}
