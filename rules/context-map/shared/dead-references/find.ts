import {
  defineAnalysis,
  type Facts,
  type GuidanceDocument,
  groupBy,
  type Location,
  memoize,
  once,
  uniqueBy,
  WHOLE,
} from '../../../../core/unstable.js';
import { type Checked, surveyDocument } from './survey.js';
import { createJudge } from './verdicts.js';

/** Something that guidance names, and that is certainly missing. */
export interface DeadReference {
  /** As written. */
  text: string;
  location: Location;
  /** A task's name, or a path from the root. */
  missing: { kind: 'task' | 'path'; name: string };
  /** For a path: how it was looked up. */
  checked?: Checked;
}

/** The dead references of a guidance document, in line order. They are the same for every scope and agent. */
export const deadReferencesIn = (facts: Facts, path: string): readonly DeadReference[] =>
  inquiryOf(facts.through(WHOLE)).deadIn(path);

/** The history, after one search for all the paths that agent files miss. */
export const searchedHistory = (facts: Facts): Facts['history'] => inquiryOf(facts.through(WHOLE)).history();

const inquiryOf = defineAnalysis('dead-references', (facts) => {
  const judge = createJudge(facts);
  const documents = new Map(facts.guidance.documents.map((document) => [document.path, document]));
  const agentFiles = new Set(facts.references.agentFiles.flatMap((path) => documents.get(path) ?? []));
  const survey = memoize((document: GuidanceDocument) => surveyDocument(document, facts, judge));

  const history = once(() => {
    const paths = [...agentFiles].flatMap((document) => survey(document).paths);
    facts.history.prefetch(paths.filter(({ doubt }) => doubt !== 'unknown').flatMap(({ place }) => place ?? []));
    return facts.history;
  });

  function deadPath(checked: Checked, document: GuidanceDocument): DeadReference[] {
    const { claim, place, doubt } = checked;
    if (place === undefined || doubt === 'unknown') return [];
    // Other documents are judged without the history, since searching it is the costliest step.
    const isDead = doubt === 'dead' || (agentFiles.has(document) && history().onceExisted(place));
    const location = { path: document.path, line: claim.line };
    return isDead ? [{ text: claim.text, location, missing: { kind: 'path', name: place }, checked }] : [];
  }

  function deadIn(path: string): DeadReference[] {
    const document = documents.get(path);
    if (!document) return [];
    const { paths, deadTasks } = survey(document);
    const all = paths.flatMap((checked) => deadPath(checked, document));
    for (const { command, name } of deadTasks())
      all.push({ text: command.text, location: command.location, missing: { kind: 'task', name } });
    const distinct = uniqueBy(all, ({ location, missing }) => `${location.line} ${missing.name}`);
    return withoutShortForms(distinct).sort((a, b) => a.location.line - b.location.line);
  }

  return { deadIn: memoize(deadIn), history };
});

/** A line that gives a missing file by its name and again by its path has one fault. */
function withoutShortForms(all: readonly DeadReference[]): DeadReference[] {
  const dead = groupBy(
    all.filter(({ missing }) => missing.kind === 'path'),
    ({ location }) => location.line,
  );
  const isShortForm = ({ text, location }: DeadReference) =>
    dead.get(location.line)?.some((other) => other.text.endsWith(`/${text}`));
  return all.filter((reference) => reference.text.includes('/') || !isShortForm(reference));
}
