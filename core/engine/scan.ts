import { once, unique } from '../collections.js';
import { createFactStore, type FactStore, type Revision } from '../facts/store.js';
import type { Lens } from '../facts/types.js';
import { NO_OBSERVATIONS, type Observations } from '../model/observations.js';
import type { Outcomes, RawFinding } from '../model/outcomes.js';
import type { Suppression } from '../model/rule.js';
import { directoryOf, overlaps } from '../paths.js';
import type { Sources } from '../snapshot/sources/types.js';
import type { Snapshot } from '../snapshot/types.js';
import type { Stopwatch } from '../stopwatch.js';
import { applyDirectives } from '../suppression/apply.js';
import { type Directive, readDirectives } from '../suppression/directives.js';
import { agentViews } from './agent-views.js';
import { foldFindings } from './findings.js';
import { ignoreTest, withBlanks, worseOf } from './ignore.js';
import { judge, type RuleResult } from './judge.js';
import { currentOf } from './record-age.js';
import type { Registry } from './registry.js';
import { signalsOf, submetricsOf } from './results.js';
import type { Rule } from './rule.js';
import { runInTurn } from './schedule.js';
import { diagnosticsOf } from './unknowns.js';

/** What the facts are made from. */
export interface ScanSource {
  snapshot: Snapshot;
  registry: Registry;
  /** The other repositories that it takes CI from. */
  sources?: Sources;
  observations?: Observations;
  /** The clock that the age of records is measured by. */
  now?: Date;
  /** Patterns as in `.gitignore`. What they match has no findings, and earns nothing. */
  ignore?: readonly string[];
  /** Whether a suppression comment may silence findings. Every one may unless given. */
  honours?(directive: Directive): boolean;
  stopwatch?: Stopwatch;
}

/** What is asked of the facts. */
export interface ScanFocus {
  /** The folder to score, with what it inherits from above. The whole repository unless given. */
  scope?: string;
  /** The files that one change touches, for the rules that judge a change. */
  taskFiles?: readonly string[];
  /** Counts only what this agent loads. Every agent unless given. */
  profile?: { agent: string };
  /** The agents whose own levels are wanted too. */
  agents?: readonly string[];
  /** The rules to run, with their options. Every rule of the registry unless given. */
  rules?: Readonly<Record<string, object>>;
  /** Awaited before each rule. It ends the scan by throwing. */
  pause?(): Promise<void>;
}

export type ScanRequest = Omit<ScanSource, 'stopwatch'> & ScanFocus;

/** Scans one snapshot for many scopes or profiles, and reads each file once for all of them. */
export interface Scanner {
  readonly store: FactStore;
  scan(focus?: ScanFocus): Promise<Outcomes>;
  /** As `FactStore.revise`. No scan may be under way. */
  revise(revision: Revision): void;
}

/** Runs the rules on a snapshot. */
export const scan = (request: ScanRequest): Promise<Outcomes> => createScanner(request).scan(request);

export function openFacts({
  snapshot,
  sources,
  registry,
  observations = NO_OBSERVATIONS,
  now = new Date(),
  stopwatch,
}: ScanSource): FactStore {
  return createFactStore({
    snapshot,
    sources,
    knowledge: registry.knowledge,
    observations: currentOf(observations, now),
    now,
    stopwatch,
  });
}

export function createScanner(source: ScanSource): Scanner {
  const { snapshot, registry, ignore = [] } = source;
  const store = once(() => openFacts(source));
  const isIgnored = ignore.length > 0 ? ignoreTest(ignore) : () => false;
  const blankedStore = once(() => openFacts({ ...source, snapshot: withBlanks(snapshot, isIgnored) }));

  async function prepare(ruleId: string, rule: Rule, focus: ScanFocus): Promise<void> {
    const stop = source.stopwatch?.start('rule', ruleId);
    try {
      return rule.prepare?.(store().view(lensOf(focus)).facts);
    } finally {
      stop?.();
    }
  }

  async function run(
    ruleId: string,
    rule: Rule,
    focus: ScanFocus,
    suppressions: readonly Suppression[],
  ): Promise<RuleResult> {
    if (focus.pause) await focus.pause();
    const lens = lensOf(focus);
    const { taskFiles = [] } = focus;
    const inputs = { options: focus.rules?.[ruleId] ?? {}, scope: lens.scope, taskFiles, suppressions };
    const judgeBy = (facts: FactStore) => {
      const stop = source.stopwatch?.start('rule', ruleId);
      return judge(ruleId, rule, { ...inputs, view: facts.view(lens) }).finally(stop);
    };
    let result = await judgeBy(store());
    if (ignore.length === 0) return result;
    if (rule.meta.kind !== 'problem') {
      result = worseOf(result, await judgeBy(blankedStore()), isIgnored);
    }
    return { ...result, findings: result.findings.filter(({ location }) => !isIgnored(location.path)) };
  }

  function directivesFor(findings: readonly RawFinding[], scope: string) {
    const { files } = store().view().facts;
    const opened = store()
      .opened()
      .filter((path) => path.startsWith('.') || overlaps(directoryOf(path), scope));
    const paths = unique([
      ...opened.map((path) => files.resolve(path) ?? path),
      ...findings.map(({ location }) => location.path),
    ]);
    return paths
      .filter((path) => files.isFile(path) && files.isOwn(path) && !isIgnored(path))
      .sort()
      .flatMap((path) => readDirectives(path, files.peek(path) ?? ''));
  }

  async function scanFocus(focus: ScanFocus = {}): Promise<Outcomes> {
    const scope = focus.scope ?? '';
    const chosen = [...registry.rules].filter(([id]) => !focus.rules || focus.rules[id]);
    if (chosen.length === 0) return noOutcomes(scope);
    const results = await runInTurn(
      chosen.filter(([, rule]) => !rule.meta.auditsSuppressions),
      { prepare: (id, rule) => prepare(id, rule, focus), run: (id, rule) => run(id, rule, focus, []) },
    );

    const found = results.flatMap(({ findings }) => findings);
    // A comment can be unused in a file that no other rule had reason to open.
    if (chosen.some(([, rule]) => rule.meta.auditsSuppressions)) openCommentedFiles(store());
    const ruleIds = { known: new Set(registry.rules.keys()), ran: new Set(chosen.map(([id]) => id)) };
    const { kept, suppressed, suppressions } = applyDirectives(
      found,
      directivesFor(found, scope),
      ruleIds,
      source.honours,
    );
    for (const [id, rule] of chosen) {
      if (rule.meta.auditsSuppressions) kept.push(...(await run(id, rule, focus, suppressions)).findings);
    }
    return {
      scope,
      submetrics: submetricsOf(results),
      guardrails: results.flatMap(({ guardrail }) => guardrail ?? []),
      findings: foldFindings(kept),
      suppressed: [...suppressed, ...results.flatMap(({ withheld }) => withheld)],
      signals: signalsOf(results),
      diagnostics: diagnosticsOf(store(), results).filter(({ path }) => path === '.' || !isIgnored(path)),
      agents: await agentViews(results, {
        agents: focus.agents ?? [],
        profile: focus.profile?.agent,
        facts: store().view({ scope }).facts,
        rules: registry.rules,
        runFor: (agent, id, rule) => run(id, rule, { ...focus, profile: { agent } }, []),
      }),
    };
  }

  return {
    get store() {
      return store();
    },
    scan: scanFocus,
    revise(revision) {
      store().revise(revision);
      if (ignore.length > 0) blankedStore().revise({ ...revision, snapshot: withBlanks(revision.snapshot, isIgnored) });
    },
  };
}

const lensOf = ({ scope = '', profile }: ScanFocus): Lens => ({ scope, agent: profile?.agent });

const noOutcomes = (scope: string): Outcomes => ({
  scope,
  submetrics: [],
  guardrails: [],
  findings: [],
  suppressed: [],
  signals: new Map(),
  diagnostics: [],
  agents: new Map(),
});

function openCommentedFiles(store: FactStore): void {
  const { facts } = store.view();
  void [facts.guidance.documents, facts.malformedFiles];
}
