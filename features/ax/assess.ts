import { compareText, unique, uniqueBy } from '../../core/collections.js';
import type { Scanner } from '../../core/engine/scan.js';
import type { Impact } from '../../core/facts/impact/types.js';
import {
  type ExperienceArea,
  type ExperiencePolicy,
  type ExperienceReport,
  GUARDRAILS,
  type ImpactedFile,
} from '../../core/model/experience.js';
import type { GuardrailOutcome } from '../../core/model/outcomes.js';
import { blend, driversOf, eachGuardrail } from './blend.js';
import { briefingFor } from './briefing/briefing.js';
import { type Footprint, MOST_TOP_FILES, measure } from './measure.js';
import type { Selection, Subject } from './modes.js';
import { type JudgedSample, recommend } from './recommendations.js';

interface ExperienceInputs {
  scanner: Scanner;
  scope: string;
  policy: ExperiencePolicy;
  /** The options of each rule, by id. */
  options: Readonly<Record<string, object>>;
}

type Assessment = Pick<
  ExperienceReport,
  | 'status'
  | 'notices'
  | 'ax'
  | 'band'
  | 'subScores'
  | 'confidence'
  | 'drivers'
  | 'concepts'
  | 'topFiles'
  | 'tests'
  | 'briefing'
  | 'areas'
  | 'guardrails'
  | 'recommendations'
>;

interface Judged extends Subject {
  samples: (JudgedSample & Footprint)[];
  outcomes: readonly GuardrailOutcome[];
}

const MOST_TESTS = 10;
const ESTIMATE_NOTICE = 'Fan-out is an estimate: imports say little here, so it also rests on names and on history.';

async function judge(subject: Subject, impact: Impact, inputs: ExperienceInputs): Promise<Judged> {
  const { scanner, scope, policy, options } = inputs;
  const { knowledge } = scanner.store.view().facts;
  const footprints = subject.rankings.map((ranking) => measure(ranking, impact, policy, knowledge));
  const taskFiles = unique(footprints.flatMap(({ files }) => files.map(({ path }) => path)));
  const rules = Object.fromEntries(Object.values(policy.rules).map((id) => [id, options[id] ?? {}]));
  const { guardrails: outcomes, findings } = await scanner.scan({ scope, rules, taskFiles });
  const guardrails = eachGuardrail((name) => outcomes.some(({ ruleId, met }) => met && ruleId === policy.rules[name]));
  const { unresolvedShare = 0 } = subject;
  const confidence = subject.confidence?.value;
  const samples = footprints.map((footprint) => ({ ...footprint, unresolvedShare, confidence, guardrails, findings }));
  return { ...subject, outcomes, samples };
}

function hardestFirst(judged: readonly Judged[], policy: ExperiencePolicy): ExperienceArea[] {
  const areas = judged.flatMap(({ area, samples }) => {
    if (!area) return [];
    const { directory, files, tasks } = area;
    const figures = { ...blend(samples, policy), drivers: driversOf(samples) };
    return { path: directory || '.', sourceFiles: files.length, tasks, ...figures };
  });
  return areas.sort((a, b) => a.ax - b.ax || compareText(a.path, b.path));
}

/** Of several samples, the likeliest file of each, costliest first. */
function topFilesOf(samples: readonly Footprint[]): ImpactedFile[] {
  const likeliest = samples.flatMap(({ files }) => files[0] ?? []).sort((a, b) => b.tokens - a.tokens);
  const files = samples.length === 1 ? samples.flatMap(({ ranked }) => ranked) : likeliest;
  return uniqueBy(files, ({ path }) => path).slice(0, MOST_TOP_FILES);
}

function testsOf(files: readonly ImpactedFile[], impact: Impact): Assessment['tests'] {
  const tests = files
    .filter(({ touched }) => touched)
    .flatMap(({ path: covers }) =>
      impact.testsNear(covers).map(({ location, tie }, place) => ({ place, path: location.path, covers, tie })),
    );
  // Each file's closest test comes before any file's second.
  const closestFirst = tests.sort((a, b) => a.place - b.place).map(({ place: _, ...test }) => test);
  return uniqueBy(closestFirst, ({ path }) => path).slice(0, MOST_TESTS);
}

/** Measures the selected changes, runs the guardrail rules on their files, and scores them. */
export async function assessSelection(selection: Selection, inputs: ExperienceInputs): Promise<Assessment> {
  const { policy } = inputs;
  const { facts } = inputs.scanner.store.view();
  const { impact } = facts;
  const judged: Judged[] = [];
  for (const subject of selection.subjects) judged.push(await judge(subject, impact, inputs));

  const samples = judged.flatMap((each) => each.samples);
  const drivers = driversOf(samples);
  const topFiles = topFilesOf(samples);
  const outcomes = judged.flatMap((each) => each.outcomes);
  const guardrails = GUARDRAILS.flatMap(
    (name) =>
      outcomes.find(({ ruleId, met }) => ruleId === policy.rules[name] && met === drivers.guardrails[name]) ?? [],
  );
  const confidence = selection.subjects[0]?.confidence ?? null;
  const touched = topFiles.filter((file) => file.touched).map(({ path }) => path);
  const statusOfSamples = topFiles.length > 0 ? 'scored' : 'ungrounded';
  return {
    status: samples.length > 0 ? statusOfSamples : 'empty',
    notices: [...selection.notices, ...(drivers.fanOutEstimated ? [ESTIMATE_NOTICE] : [])],
    ...(samples.length > 0 ? blend(samples, policy) : { ax: null, band: null, subScores: null }),
    confidence,
    drivers,
    concepts: selection.concepts,
    topFiles,
    tests: testsOf(topFiles, impact),
    briefing: confidence && touched.length > 0 ? briefingFor(touched, selection.task ?? '', facts) : null,
    areas: hardestFirst(judged, policy),
    guardrails,
    recommendations: recommend(samples, policy),
  };
}
