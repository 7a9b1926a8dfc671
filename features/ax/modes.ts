import { compareText } from '../../core/collections.js';
import { titleOf } from '../../core/facts/impact/sources.js';
import type { RankedFile } from '../../core/facts/impact/types.js';
import type { Facts } from '../../core/facts/types.js';
import type { Confidence, ExperienceConstants } from '../../core/model/experience.js';
import { isWithin } from '../../core/paths.js';
import { countOf, listOf } from '../../core/text.js';
import { type Area, busiestFiles, mainAreas } from './areas.js';
import { CERTAIN_OF_DIFF, confidenceOf } from './confidence.js';

/** Changes whose guardrails are judged together: one task, one diff, or the sampled tasks of one area. */
export interface Subject {
  /** For each change, its likeliest files. */
  rankings: readonly (readonly RankedFile[])[];
  /** Only a task in the user's own words can miss the words of the code. */
  unresolvedShare?: number;
  confidence?: Confidence;
  area?: Area & { tasks: readonly string[] };
}

/** What a mode gives to be scored. Without subjects there is nothing to score. */
export interface Selection {
  subjects: readonly Subject[];
  task?: string;
  concepts: readonly string[];
  notices: readonly string[];
}

const CERTAIN = 100;
/** What nobody writes or reads in order to make a change: prose, lockfiles and the repository's own bookkeeping. */
const UNSCORED = [
  /\.(?:mdx?|mdc|markdown|rst|adoc|txt|lock|lockb|sum|snap|svg)$|[.-]lock\.(?:json|ya?ml)$/i,
  /(?:^|\/)(?:CODEOWNERS|LICEN[CS]E|README|CHANGELOG|\.[a-z]+rules)$/,
];

const nothing = (notice: string): Selection => ({ subjects: [], concepts: [], notices: [notice] });

export function selectTask(task: string, scope: string, { impact }: Facts): Selection {
  const placement = impact.place(task, scope);
  const { files, concepts, unmatched, unresolvedShare } = placement;
  const confidence = confidenceOf(placement);
  const notices = [
    ...(confidence.level === 'low' ? [confidence.reason] : []),
    ...(unmatched.length > 0 ? [`No source file has ${listOf(unmatched.map((word) => `"${word}"`))}.`] : []),
  ];
  return { subjects: [{ rankings: [files], unresolvedShare, confidence }], task, concepts, notices };
}

export function selectDiff(changed: readonly string[], base: string, scope: string, facts: Facts): Selection {
  const { impact, files } = facts;
  const inScope = changed.filter((path) => isWithin(path, scope));
  if (inScope.length === 0) return nothing(`The diff is empty: there are no changes since ${base}.`);

  const isBinary = (path: string) => files.isFile(path) && files.peek(path) === undefined;
  const isCode = (path: string) => !impact.isTest(path) && !UNSCORED.some((kind) => kind.test(path)) && !isBinary(path);
  const code = inScope.filter(isCode).sort((a, b) => impact.sizeOf(b) - impact.sizeOf(a) || compareText(a, b));
  const others = countOf(inScope.length - code.length, 'changed file');
  const aside = `Tests, documents, lockfiles and binary files are not scored (${others}).`;
  if (code.length === 0) return nothing(`The diff since ${base} changes no code. ${aside}`);
  const rankings = [code.map((path) => ({ path, score: CERTAIN }))];
  const subjects = [{ rankings, confidence: CERTAIN_OF_DIFF }];
  return { subjects, concepts: [], notices: code.length < inScope.length ? [aside] : [] };
}

/** Each sampled task is the name of a busy file, ranked within its area like any other task. */
export function selectAreas(scope: string, facts: Facts, { sampling }: ExperienceConstants): Selection {
  const { impact, projects } = facts;
  const sources = impact.sources.filter((path) => isWithin(path, scope));
  const product = new Set(projects.sourceFiles);
  const written = sources.filter((path) => product.has(path) && !impact.isGenerated(path));
  const subjects = mainAreas(scope, written.length > 0 ? written : sources, sampling.areas).map((area) => {
    const seeds = busiestFiles(area, impact, sampling.tasksPerArea);
    const rankings = seeds.map((path) => {
      const { files } = impact.rank(titleOf(path), area.files);
      return files.length > 0 ? files : [{ path, score: CERTAIN }];
    });
    return { rankings, area: { ...area, tasks: seeds.map(titleOf) } };
  });
  if (subjects.length > 0) return { subjects, concepts: [], notices: [] };
  const notice = 'There is no source file to sample, so the score is that of an ungrounded task.';
  return { subjects: [{ rankings: [[]] }], concepts: [], notices: [notice] };
}
