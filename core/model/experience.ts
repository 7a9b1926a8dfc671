import type { Diagnostic, Location } from './evidence.js';
import type { GuardrailOutcome } from './outcomes.js';
import type { Override, Recommendation } from './report.js';

export const SUB_SCORES = ['changeability', 'containment', 'guardrails', 'clarity'] as const;
export const GUARDRAILS = ['tests', 'validation', 'owners', 'branchProtection'] as const;

export type SubScores = Record<(typeof SUB_SCORES)[number], number>;
export type GuardrailName = (typeof GUARDRAILS)[number];
export type Risk = 'authentication' | 'payments' | 'migrations' | 'secrets' | 'ci' | 'generated';
export type Band = 'poor' | 'fair' | 'good' | 'excellent';

/** The constants of the Agent Experience score. The configuration's key `ax` overrides any of them. */
export interface ExperienceConstants {
  weights: SubScores;
  /** The least score of each band. */
  bands: Record<Exclude<Band, 'poor'>, number>;
  /** `floor` tokens score 100 and `ceiling` 0. `perImport` is how much of an imported file is read. */
  tokens: { floor: number; ceiling: number; charactersPerToken: number; perImport: number };
  /** A file is touched when its score is at least `elbow` times the best. */
  containment: { elbow: number; perFile: number; perRelatedFile: number };
  guardrails: Record<GuardrailName, number>;
  clarity: { ungrounded: number; perUnresolvedShare: number; perRiskShare: number; mostForRisk: number };
  sampling: { areas: number; tasksPerArea: number };
  /** Splitting a file is taken to leave `remainder` of its tokens or related files in the task's way. */
  advice: { remainder: number; leastTokens: number; leastFanOut: number };
}

export type ExperienceConfig = { [Group in keyof ExperienceConstants]?: Partial<ExperienceConstants[Group]> };

export interface ExperiencePolicy extends ExperienceConstants {
  /** The rule that decides each guardrail. */
  rules: Record<GuardrailName, string>;
}

export interface ImpactedFile {
  path: string;
  /** How likely it is to change, where the likeliest has 100. */
  score: number;
  /** It is within the blast radius. */
  touched: boolean;
  tokens: number;
  /** How many source files it imports, is imported by or usually changes with. */
  fanOut: number;
  fanOutEstimated: boolean;
  /** The first of those files, dependents first. */
  relatedFiles: readonly string[];
  riskFlags: readonly Risk[];
  /** Why it is listed, where the task's words do not explain it. */
  because?: string;
}

/** `wide`: the task says that it takes in every file of some kind. */
export type Reach = 'local' | 'wide' | 'repository';

/** How far the listed files can be taken for the change. */
export interface Confidence {
  /** From 0 to 1. */
  value: number;
  level: 'low' | 'medium' | 'high';
  reach: Reach;
  reason: string;
}

export interface BriefedLine {
  location: Location;
  text: string;
  /** The touched file that it concerns. */
  about: string;
  /** It names the file, loads for it, names a folder above it, or shares words with the task. */
  tie: 'file' | 'scope' | 'folder' | 'words';
}

export interface BriefedCheck {
  kind: 'nearest-tests' | 'tests' | 'static';
  command: string;
  /** Where to run it, from the top of the repository. */
  directory: string;
  tool: string;
  /** Where the command, without the choice of tests, is defined or spelled out. */
  location: Location;
}

export interface BriefedGuard {
  /** A touched file, or one of the checks. */
  target: string;
  tool: 'edit' | 'shell';
  agent: string;
  decision: 'deny' | 'ask' | 'unknown';
  because: string;
  location?: Location;
}

/** What an agent should know before it changes the touched files. */
export interface Briefing {
  guidance: readonly BriefedLine[];
  checks: readonly BriefedCheck[];
  guards: readonly BriefedGuard[];
  owners: readonly string[];
}

export interface Drivers {
  tokensToChange: number;
  filesTouched: number;
  meanFanOut: number;
  fanOutEstimated: boolean;
  /** The share of the touched files that have a risk flag. */
  riskFlagDensity: number;
  /** The share of the task's words that its likeliest file does not have. */
  unresolvedShare: number;
  guardrails: Record<GuardrailName, boolean>;
}

export interface ExperienceScore {
  ax: number;
  band: Band;
  subScores: SubScores;
}

export interface ExperienceArea extends ExperienceScore {
  /** A folder, or `.` for the root. Folders in it that are areas of their own do not count. */
  path: string;
  sourceFiles: number;
  /** The tasks that were sampled. */
  tasks: readonly string[];
  drivers: Drivers;
}

export interface ExperienceRecommendation
  extends Pick<Recommendation, 'ruleId' | 'family' | 'message' | 'reason' | 'outcome' | 'points'> {
  /** The file that it is about. */
  path: string;
}

/** The result of `ax`. `schema/ax.schema.json` describes it. */
export interface ExperienceReport {
  schemaVersion: 1;
  toolVersion: string;
  ok: true;
  /** `--now`, else the time of the commit. Null without either. */
  generatedAt: string | null;
  axEngineVersion: string;
  mode: 'task' | 'repo' | 'diff';
  query: string | null;
  base: string | null;
  /** `root` is the folder that was scored, from the top of the repository. */
  repo: { name: string; root: string };
  /** `empty`: there is no change to score, and the scores are null. */
  status: 'scored' | 'ungrounded' | 'empty';
  notices: readonly string[];
  ax: number | null;
  band: Band | null;
  subScores: SubScores | null;
  /** Null for a whole repository, and with nothing to score. */
  confidence: Confidence | null;
  drivers: Drivers;
  concepts: readonly string[];
  topFiles: readonly ImpactedFile[];
  tests: readonly { path: string; covers: string; tie: TestTie }[];
  /** Null for a whole repository, and where no file is touched. */
  briefing: Briefing | null;
  /** Hardest first. Empty outside the repository mode. */
  areas: readonly ExperienceArea[];
  guardrails: readonly GuardrailOutcome[];
  recommendations: readonly ExperienceRecommendation[];
  /** What this document costs to read. */
  tokenEstimate: { fullJson: number };
  overrides: readonly Override[];
  diagnostics: readonly Diagnostic[];
}

/**
 * A test stands in the file itself, is named after it, imports it or an index that does, or lies beside it.
 * With `cases`, its location is a file in a folder of test inputs that is named after it.
 */
export type TestTie = 'inline' | 'name' | 'import' | 'index' | 'folder' | 'cases';
