// What a prompt asks of an agent, and what a hook says. A prompt in another language is taken to ask nothing.

const COUNT = '(?:\\d{1,3}|two|three|four|five|ten)';
const ROUNDS = '(?:times|tries|attempts?|retries|rounds?|iterations?|cycles?|passes|turns|minutes|failures)';
const REPEAT = '\\b(?:repeat|loop|iterate|retry|keep (?:going|trying|fixing|iterating|working))\\b';

export const PROMPT_WORDING = {
  checks: /\b(?:tests?|testing|lint\w*|verif\w+|validat\w+|type-?check\w*|checks?|builds?|CI)\b/i,
  delivery:
    /\b(?:commit|push) (?:and push|it|them|to|(?:the|your|all|any) (?:changes?|fix\w*|results?|branch|commits?))\b/i,
  proposal: /\b(?:open|create|submit|raise)s? (?:an?|the|one) (?:draft |new )?(?:PR|MR|pull request|merge request)\b/i,
  /** "Fix the failing tests", or "plan the change and implement it". */
  codeOrder: /(?:^|, |\b(?:and|then) )(?:fix|implement|refactor) (?:the|all|any|this|it|every)\b/i,
  proseWork: /\b(?:changelog|release notes|readme|documentation|docs|translat\w+|report|digest)\b/i,
  onePass: /\b(?:plan|implement)\b.{0,100}\bin (?:one|a single) (?:pass|go|step|run)\b/i,
  caps: [
    new RegExp(`\\b${COUNT}\\+? (?:\\w{1,15} ){0,2}${ROUNDS}\\b`, 'i'),
    new RegExp(`\\b(?:at most|up to|no more than|max(?:imum)?(?: of)?:?) ${COUNT}\\b`, 'i'),
    /\bmax[-_ ]?(?:turns|iter|retr|attempts|budget|sessionturns)|\btimeout/i,
  ],
};

/** In the description of a subagent. */
export const PURPOSE_WORDING = {
  codeWork: /\b(?:implement(?:s|ing)?|refactor(?:s|ing)?|fix(?:es|ing)?|migrat(?:es?|ing)|writ(?:es?|ing) code)\b/i,
  alsoCodeWork: /(?:\band|,) (?:implements|fixes|refactors)\b/i,
  advice: /\b(?:review\w*|audit\w*|analy[sz]\w+|advi[sc]\w+|plan\w*|research\w*|suggest\w*|read-only)\b/i,
  /** As in "Use after implementing a feature", which is the caller's work. */
  occasions: /\b(?:after|before) \w+ing\b/gi,
};

export const LOOP_WORDING = {
  /** Its group is there when an end is named. */
  neverStop: /(?:^|[.!] )[^a-z]{0,6}(?:never|do not|don't) stop(?:[.!]|$|( until)\b)/i,
  untilDone: new RegExp(`${REPEAT}.{0,80}\\buntil\\b.{0,60}\\b(?:pass|passes|green|succeeds?)\\b`, 'i'),
  endless: new RegExp(`${REPEAT}.{0,30}\\b(?:forever|indefinitely)\\b`, 'i'),
  order: /^[^a-z]{0,12}(?:repeat|loop|keep)/i,
};

export const HOOK_WORDING = {
  guardName: /guard|block|protect|deny|prevent|forbid/i,
  /** An error or a warning, and no refusal. */
  mishap: /\b(?:except|catch|rescue|warn\w*|non-?blocking|not (?:found|installed)|command -v)\b/i,
  failedCheck: /\b(?:tests?|lint\w*|checks?) (?:are )?fail|before (?:stopping|finishing)/i,
  saysBlocked: /\b(?:echo|printf|print|console\.(?:log|error))\b[^a-z]{1,12}(?:blocked|denied)\b/i,
};
