import {
  baseName,
  cite,
  defineAnalysis,
  type Facts,
  type GuidanceDocument,
  groupBy,
  type Location,
  memoize,
  once,
  unique,
  uniqueBy,
  WHOLE,
} from '../../../../core/unstable.js';
import { agentDocuments } from '../claims/report.js';
import type { Claim, Verdict } from '../claims/types.js';
import { deadTaskOf } from './commands.js';
import { type PathClaim, surveyDocument } from './survey.js';
import { type PathVerdict, questionsOf, resolvePath } from './verdicts.js';

/** A path or a task that guidance names, with what came of it. */
export type Reference = Claim &
  ({ path: PathClaim; verdict: PathVerdict } | { path?: undefined; verdict: Verdict<'missingTask'> });

/** Something that guidance names, and that is proved to be missing. */
export interface DeadReference {
  /** As written. */
  text: string;
  location: Location;
  /** A task's name, or a path from the root. */
  missing: { kind: 'task' | 'path'; name: string };
  path?: PathClaim;
}

/** The references of a document that are not plainly true, in line order. Scope and agent do not change them. */
export const referencesIn = (facts: Facts, path: string): readonly Reference[] =>
  inquiryOf(facts.through(WHOLE)).referencesIn(path);

/** For the `prepare` of a rule that asks for references. */
export const prepareReferences = (facts: Facts): Promise<void> => inquiryOf(facts.through(WHOLE)).searchAhead();

export const surveyOf = (facts: Facts, document: GuidanceDocument) =>
  inquiryOf(facts.through(WHOLE)).survey(document.path);

export function deadReferencesIn(facts: Facts, file: string): DeadReference[] {
  return referencesIn(facts, file).flatMap(({ text, location, path, verdict }) =>
    verdict.answer === 'false' && verdict.messageId !== 'missingAnchor'
      ? { text, location, path, missing: { kind: path ? 'path' : 'task', name: verdict.subject } }
      : [],
  );
}

const inquiryOf = defineAnalysis('dead-references', (facts) => {
  const documents = new Map(facts.guidance.documents.map((document) => [document.path, document]));
  const survey = memoize((path: string) => {
    const document = documents.get(path);
    return document && surveyDocument(document, facts);
  });

  // One search of the history serves all agent files.
  const asked = once(() => {
    const claims = agentDocuments(facts).flatMap(({ path }) => survey(path)?.paths ?? []);
    const questions = claims.map((claim) => questionsOf(claim, facts));
    return [questions.flatMap(({ path }) => path ?? []), questions.flatMap(({ pattern }) => pattern ?? [])] as const;
  });
  const searchHistory = once(() => facts.history.prefetch(...asked()));
  const searchAhead = once(() => facts.history.prefetchAhead(...asked()));

  function tasksIn(path: string): Reference[] {
    const found = survey(path);
    return (found?.isLocal ? facts.references.commandsIn(path) : []).flatMap((mention) => {
      const { text, location, block, directory } = mention.command;
      const name = found && deadTaskOf(mention, found.settingOf(block), facts);
      if (name === undefined) return [];
      const proof = [cite({ location }, `Nothing that is run from ${directory || 'the root'} defines \`${name}\`.`)];
      return { text, location, verdict: { answer: 'false', subject: name, messageId: 'missingTask', proof } };
    });
  }

  function referencesIn(file: string): Reference[] {
    searchHistory();
    const paths = (survey(file)?.paths ?? []).map((path) => {
      return { text: path.text, location: path.location, path, verdict: resolvePath(path, facts) };
    });
    const all = [...paths, ...tasksIn(file)];
    const faults = all.filter(({ verdict }) => verdict.answer === 'false' || verdict.answer === 'suspected');
    const provedFirst = faults.sort(
      (a, b) => Number(b.verdict.answer === 'false') - Number(a.verdict.answer === 'false'),
    );
    const distinct = uniqueBy(
      provedFirst,
      ({ location, verdict }) => `${location.line} ${'subject' in verdict && verdict.subject}`,
    );
    const unknown = all.filter(({ verdict }) => verdict.answer === 'unknown');
    return [...withoutShortForms(distinct), ...unknown].sort((a, b) => a.location.line - b.location.line);
  }

  return { referencesIn: memoize(referencesIn), survey, searchAhead };
});

/** A document that gives a missing file by its name and again by its path has one fault. */
function withoutShortForms(all: readonly Reference[]): Reference[] {
  const isProved = ({ path, verdict }: Reference) => path !== undefined && verdict.answer === 'false';
  const longForms = groupBy(
    all.filter((reference) => isProved(reference) && subjectOf(reference).includes('/')),
    (reference) => baseName(subjectOf(reference)),
  );
  return all.flatMap((reference) => {
    const { text, location, path, verdict } = reference;
    const others = (longForms.get(text) ?? []).filter((other) => other !== reference);
    if (others.some((other) => other.location.line === location.line && other.text !== text)) return [];
    const [subject, ...rivals] = unique(others.map(subjectOf));
    if (!path || !('subject' in verdict) || verdict.subject !== text || !subject || rivals.length > 0) return reference;
    return { ...reference, path, verdict: { ...verdict, subject } };
  });
}

const subjectOf = ({ verdict }: Reference): string => ('subject' in verdict ? verdict.subject : '');
