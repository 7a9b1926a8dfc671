import {
  type Drivers,
  type ExperienceReport,
  GUARDRAILS,
  type GuardrailName,
  type ImpactedFile,
  type SubScores,
} from '../../core/model/experience.js';
import { countOf, excerpt, listOf } from '../../core/text.js';
import { overrideText } from '../text/plain.js';
import { diagnosticText } from '../text/summary.js';
import { confidenceText } from './briefing.js';

const GUARDRAIL_TITLES: Record<GuardrailName, string> = {
  tests: 'tests',
  validation: 'validation',
  owners: 'owners',
  branchProtection: 'branch protection',
};

export const TIES: Record<ExperienceReport['tests'][number]['tie'], string> = {
  inline: 'stands in',
  name: 'is named after',
  import: 'imports',
  index: 'imports an index that uses',
  folder: 'lies beside',
  cases: 'is in a folder of cases for',
};

export function subjectOf({ mode, query, base, repo }: ExperienceReport): string {
  const place = repo.root === '.' ? repo.name : `${repo.name}, ${repo.root}`;
  if (mode === 'task') return `Task: ${excerpt(query ?? '', 200)}`;
  return mode === 'diff' ? `Changes since ${base}` : `Whole repository: ${place}`;
}

export const missingGuardrails = ({ guardrails }: Drivers): string[] =>
  GUARDRAILS.filter((name) => !guardrails[name]).map((name) => GUARDRAIL_TITLES[name]);

export const fanOutText = ({ fanOut, fanOutEstimated }: ImpactedFile): string =>
  fanOutEstimated ? `~${fanOut}` : String(fanOut);

function guardrailsText({ drivers, areas }: ExperienceReport): string {
  const inAreas = GUARDRAILS.flatMap((name) => {
    const lacking = areas.filter((area) => !area.drivers.guardrails[name]).length;
    if (lacking === 0) return [];
    return GUARDRAIL_TITLES[name] + (lacking < areas.length ? ` (${lacking} of ${areas.length} areas)` : '');
  });
  const missing = areas.length > 0 ? inAreas : missingGuardrails(drivers);
  return missing.length > 0 ? `lacks ${listOf(missing, GUARDRAILS.length)}` : 'all four are met';
}

function clarityText({ riskFlagDensity, unresolvedShare }: Drivers): string {
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const risk = riskFlagDensity > 0 ? `${percent(riskFlagDensity)} of the files are risky` : 'no risk flags';
  return unresolvedShare > 0 ? `${risk}, ${percent(unresolvedShare)} of the words unresolved` : risk;
}

/** Each sub-score with what drives it. */
export function subScoreRows(report: ExperienceReport, scores: SubScores): [string, number, string][] {
  const { tokensToChange, filesTouched, meanFanOut, fanOutEstimated } = report.drivers;
  const doubt = report.confidence?.level === 'low' ? ', with low confidence' : '';
  const ifGrounded = (text: string) => (report.status === 'ungrounded' ? 'ungrounded' : text + doubt);
  const fanOut = `mean fan-out ${fanOutEstimated ? '~' : ''}${meanFanOut}`;
  return [
    ['Changeability', scores.changeability, ifGrounded(`${tokensToChange} tokens to read`)],
    ['Containment', scores.containment, ifGrounded(`${countOf(filesTouched, 'file')}, ${fanOut}`)],
    ['Guardrails', scores.guardrails, guardrailsText(report)],
    ['Clarity', scores.clarity, ifGrounded(clarityText(report.drivers))],
  ];
}

/** The confidence in a task's files, and then the notices that say something else. */
export function noticesOf({ mode, confidence, notices }: ExperienceReport): { text: string; isWarning: boolean }[] {
  const others = notices.filter((text) => text !== confidence?.reason).map((text) => ({ text, isWarning: true }));
  if (mode !== 'task' || !confidence) return others;
  return [{ text: confidenceText(confidence), isWarning: confidence.level !== 'high' }, ...others];
}

export const filesTitle = ({ mode }: ExperienceReport): string =>
  ({ task: 'Likeliest files', diff: 'Changed files', repo: 'Costliest sampled files' })[mode];

/** What was overridden or could not be read, which every report must show. */
export const asides = ({ overrides, diagnostics }: ExperienceReport): string[] => [
  ...overrides.map(overrideText),
  ...diagnostics.map(diagnosticText),
];
