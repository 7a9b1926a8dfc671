import { memoize, uniqueBy } from '../collections.js';
import type { FactView } from '../facts/store.js';
import type { Evidence } from '../model/evidence.js';
import type { GuardrailOutcome, SubmetricOutcome, SuppressedFinding } from '../model/outcomes.js';
import type { Problem, RuleMeta, Suppression } from '../model/rule.js';
import type { Unknown } from '../model/unknown.js';
import { createPlacer, type LineFinding, toFindings, toNextStep } from './findings.js';
import { briefEvidence, rate } from './rating.js';
import type { Rule } from './rule.js';
import { RuleError, runRule, type Statements } from './run-rule.js';
import { claimHere, problemHere, statementsHere } from './shared-places.js';
import { declaredBy, reasonsOf, unknownsAbove, withhold } from './unknowns.js';

/** What one rule's statements come to. */
export interface RuleResult extends Pick<Statements, 'signals' | 'liabilities' | 'unchecked'> {
  findings: LineFinding[];
  /** The findings that would rest on something unknown. */
  withheld: SuppressedFinding[];
  /** What withheld those, or made the level partial. */
  unknowns: Unknown[];
  /** All the evidence that the rule gave for a level or a signal. */
  cited: Evidence[];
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
    return resultOf(ruleId, rule.meta, statementsHere(said, view.facts.files), { ...inputs, options });
  } catch (error) {
    throw new RuleError(ruleId, error);
  }
}

function resultOf(ruleId: string, meta: RuleMeta, said: Statements, { options, view, scope }: RuleInputs): RuleResult {
  const { files } = view.facts;
  const findingsOf = (problems: Problem[]) =>
    toFindings(
      ruleId,
      meta,
      problems.map((problem) => problemHere(problem, files)),
      createPlacer(files, scope),
    );
  const unknownsOf = memoize(({ search }: Problem) => (search ? view.unknowns(search) : []));
  function resultWith(problems: Problem[], unknowns: Unknown[] = []): RuleResult {
    const isProved = (problem: Problem) => unknownsOf(problem).length === 0;
    return {
      findings: findingsOf(problems.filter(isProved)),
      withheld: findingsOf(problems.filter((problem) => !isProved(problem))).map(withhold),
      unknowns: [...unknowns, ...problems.flatMap(unknownsOf)],
      cited: [
        ...[...said.awards, ...said.caps].flatMap(({ evidence }) => evidence),
        ...[...said.signals, ...said.liabilities].flatMap(([, evidence]) => evidence),
      ],
      signals: said.signals,
      liabilities: said.liabilities,
      unchecked: said.unchecked,
    };
  }

  if (meta.kind === 'problem') return resultWith(said.problems);
  if (meta.kind === 'guardrail') {
    const met = said.met.length > 0 && said.problems.length === 0;
    return { ...resultWith(said.problems), guardrail: { ruleId, met, evidence: briefEvidence(said.met) } };
  }
  const { submetric, gap, unknowns } = toSubmetric(ruleId, meta, said, view);
  const minLevel = 'minLevel' in options ? Number(options.minLevel) : DEFAULT_MIN_LEVEL;
  const isShort = gap && submetric.level !== null && submetric.level < minLevel;
  const result = resultWith(isShort && submetric.next ? [...said.problems, gap] : said.problems, unknowns);
  const withheldGap = isShort && !submetric.next ? findingsOf([gap]).map(withhold) : [];
  return { ...result, withheld: [...result.withheld, ...withheldGap], submetric };
}

function toSubmetric(
  ruleId: string,
  meta: Extract<RuleMeta, { kind: 'submetric' }>,
  said: Statements,
  view: FactView,
): { submetric: SubmetricOutcome; gap?: Problem; unknowns?: Unknown[] } {
  const { id, title } = meta.submetric;
  const identity = { id, ruleId, title, capability: meta.capability, family: meta.family };
  if (said.notApplicable !== undefined) {
    return {
      submetric: { ...identity, status: 'not-applicable', level: null, evidence: [], reason: said.notApplicable },
    };
  }

  const found = rate(said, meta.submetric);
  const declared = claimHere(declaredBy(unknownsAbove(found.level, meta.submetric, view)), view.facts.files);
  const { level, evidence } =
    found.level > 1 ? found : rate({ ...said, awards: [...said.awards, declared] }, meta.submetric);
  const unknowns = uniqueBy(
    [found.level, level].flatMap((reached) => unknownsAbove(reached, meta.submetric, view)),
    ({ message }) => message,
  );
  const reasons = [...said.partial.map(({ message }) => message), ...reasonsOf(unknowns)];
  const [gap] = said.gaps.filter((candidate) => candidate.level > level).sort((a, b) => a.level - b.level);
  const submetric: SubmetricOutcome = {
    ...identity,
    status: reasons.length > 0 ? 'partial' : 'rated',
    level,
    evidence,
    ...(reasons.length > 0 && { reason: reasons.join(' ') }),
    ...([...said.partial, ...unknowns].some(({ cause }) => cause === 'checkout') && { checkoutGap: true }),
    ...(gap && unknowns.length === 0 && { next: toNextStep(meta, gap.level, gap.problem) }),
  };
  return { submetric, gap: gap?.problem, unknowns };
}
