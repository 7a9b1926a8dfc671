import { messageOf } from '../errors.js';
import type { Evidence } from '../model/evidence.js';
import type { Problem } from '../model/rule.js';
import type { Level } from '../model/taxonomy.js';
import type { Unknown } from '../model/unknown.js';
import { maskSecrets } from '../secrets/mask.js';
import type { Rule, RuleContext } from './rule.js';

export interface Claim {
  level: Level;
  evidence: readonly Evidence[];
}

/** Everything that one rule said. */
export interface Statements {
  problems: Problem[];
  unchecked: string[];
  signals: [name: string, evidence: readonly Evidence[]][];
  liabilities: Statements['signals'];
  met: Evidence[];
  awards: Claim[];
  caps: Claim[];
  gaps: { level: Level; problem: Problem }[];
  partial: Pick<Unknown, 'message' | 'cause'>[];
  notApplicable?: string;
}

/** A rule threw. A scan stops on it, so that a broken rule is never a silent pass. */
export class RuleError extends Error {
  override name = 'RuleError';

  constructor(ruleId: string, cause: unknown) {
    super(`The rule "${ruleId}" failed: ${messageOf(cause)}`, { cause });
  }
}

export async function runRule(
  rule: Rule,
  inputs: Pick<RuleContext, 'facts' | 'options' | 'scope' | 'taskFiles' | 'suppressions'>,
): Promise<Statements> {
  const said: Statements = {
    problems: [],
    unchecked: [],
    signals: [],
    liabilities: [],
    met: [],
    awards: [],
    caps: [],
    gaps: [],
    partial: [],
  };
  const context: RuleContext = {
    ...inputs,
    report: (problem) => said.problems.push(problem),
    unchecked: (what) => said.unchecked.push(maskSecrets(what)),
    signal: (name, evidence) => evidence.length > 0 && said.signals.push([name, evidence]),
    liability: (name, evidence) => evidence.length > 0 && said.liabilities.push([name, evidence]),
    met: (evidence) => said.met.push(...evidence),
    award: (level, evidence) => said.awards.push({ level, evidence }),
    cap: (level, evidence) => evidence.length > 0 && said.caps.push({ level, evidence }),
    gap: (level, problem) => said.gaps.push({ level, problem }),
    partial: (message, cause = 'content') => said.partial.push({ message: maskSecrets(message), cause }),
    notApplicable(reason) {
      said.notApplicable = maskSecrets(reason);
    },
  };
  await rule.check(context);
  return said;
}
