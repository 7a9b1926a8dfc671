import type { FactView } from '../facts/store.js';
import type { GuardrailOutcome, RawFinding, SubmetricOutcome } from '../model/outcomes.js';
import type { Problem, Rule, RuleMeta, Suppression } from '../model/rule.js';
import { listOf } from '../text.js';
import { createPlacer, fillMessage, toFindings } from './findings.js';
import { briefEvidence, canRise, rate } from './rating.js';
import { RuleError, runRule, type Statements } from './run-rule.js';

/** What one rule's statements come to. */
export interface RuleResult extends Pick<Statements, 'signals' | 'liabilities'> {
  findings: RawFinding[];
  submetric?: SubmetricOutcome;
  guardrail?: GuardrailOutcome;
}

export interface RuleInputs {
  options: object;
  view: FactView;
  scope: string;
  taskFiles: readonly string[];
  suppressions: readonly Suppression[];
}

const DEFAULT_MIN_LEVEL = 3;

export async function judge(ruleId: string, rule: Rule, inputs: RuleInputs): Promise<RuleResult> {
  const { view, ...rest } = inputs;
  const options = { ...rule.meta.defaultOptions, ...inputs.options };
  try {
    const said = await runRule(rule, { ...rest, options, facts: view.facts });
    return resultOf(ruleId, rule.meta, said, { ...inputs, options });
  } catch (error) {
    throw new RuleError(ruleId, error);
  }
}

function resultOf(ruleId: string, meta: RuleMeta, said: Statements, { options, view, scope }: RuleInputs): RuleResult {
  const resultWith = (problems: Problem[]) => ({
    findings: toFindings(ruleId, meta, problems, createPlacer(view.facts.files, scope)),
    signals: said.signals,
    liabilities: said.liabilities,
  });

  if (meta.kind === 'problem') return resultWith(said.problems);
  if (meta.kind === 'guardrail') {
    const met = said.met.length > 0 && said.problems.length === 0;
    return { ...resultWith(said.problems), guardrail: { ruleId, met, evidence: briefEvidence(said.met) } };
  }
  const { submetric, gap } = toSubmetric(ruleId, meta, said, view);
  const minLevel = 'minLevel' in options ? Number(options.minLevel) : DEFAULT_MIN_LEVEL;
  const isShort = gap && submetric.level !== null && submetric.level < minLevel;
  return { ...resultWith(isShort ? [...said.problems, gap] : said.problems), submetric };
}

function toSubmetric(
  ruleId: string,
  meta: Extract<RuleMeta, { kind: 'submetric' }>,
  said: Statements,
  view: FactView,
): { submetric: SubmetricOutcome; gap?: Problem } {
  const { id, title } = meta.submetric;
  const identity = { id, ruleId, title, capability: meta.capability, family: meta.family };
  if (said.notApplicable !== undefined) {
    return {
      submetric: { ...identity, status: 'not-applicable', level: null, evidence: [], reason: said.notApplicable },
    };
  }

  const { level, evidence } = rate(said, meta.submetric);
  const unseen = canRise(level, meta.submetric) ? view.blindSpots() : [];
  const reasons = [...said.partial, ...(unseen.length > 0 ? [`Could not read ${listOf(unseen)}.`] : [])];
  const [gap] = said.gaps.filter((candidate) => candidate.level > level).sort((a, b) => a.level - b.level);
  const submetric: SubmetricOutcome = {
    ...identity,
    status: reasons.length > 0 ? 'partial' : 'rated',
    level,
    evidence,
    ...(reasons.length > 0 && { reason: reasons.join(' ') }),
    ...(gap && { next: { level: gap.level, ...fillMessage(meta, gap.problem) } }),
  };
  return { submetric, gap: gap?.problem };
}
