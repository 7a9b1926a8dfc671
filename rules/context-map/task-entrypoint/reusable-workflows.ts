import {
  cite,
  directoryOf,
  type Evidence,
  excerpt,
  type Facts,
  type GuidanceDocument,
  isForOneTask,
  isPlanningPath,
  isWithin,
  type Location,
  RULE_CHECKS,
  unique,
} from '../../../core/unstable.js';
import { isDocument, readLinks } from '../shared/links.js';
import { advisedIn, hasEffect, isCheck, type Reading, readingOf } from '../shared/reading.js';
import { speaksOfProject } from '../shared/skills.js';
import type { Passage } from '../shared/statements.js';

/** A folder of plans can hold hundreds, and each costs a parse. */
const MOST_OPENED = 20;
const MOST_FOLLOWED = 40;

const citeCheck = (check: Passage, what: string): Evidence =>
  cite({ location: check.location }, `This ${what} names the check \`${excerpt(check.text)}\`.`);

/** A way of working that is written down for reuse, that guidance leads to, and that says how its result is checked. */
export function reusableWorkflowsOf(facts: Facts): Evidence[] {
  const reading = readingOf(facts);
  const routing = reading.guidance.documents.filter((document) => !isForOneTask(document));
  const statements = routing.flatMap(reading.statementsOf);

  for (const document of reading.guidance.documents.filter(isForOneTask)) {
    const check = checkIn(document, reading);
    if (!check) continue;
    // An agent is offered every skill, but one that was copied in is this project's only when guidance adopts it.
    const isOwn =
      document.kind !== 'skill' ||
      speaksOfProject(reading.statementsOf(document), reading.places) ||
      readLinks(reading, statements).some(({ path }) => path === document.path);
    if (isOwn) return [citeCheck(check, document.kind === 'skill' ? 'skill' : 'agent command')];
  }

  const named = statements.flatMap(({ paths, document }) => paths().filter((path) => path !== document.path));
  const plans = unique(named)
    .filter(isPlanningPath)
    .flatMap((path) => (facts.files.isDirectory(path) ? facts.files.under(path).toReversed() : path))
    .filter((path) => isDocument(path) && facts.files.isOwn(path) && !liesAmongTests(path, facts));
  for (const path of unique(plans).slice(0, MOST_OPENED)) {
    const document = reading.guidance.documents.find((candidate) => candidate.path === path);
    const check = document ? checkIn(document, reading) : checkInPlan(path, facts);
    if (check) return [citeCheck(check, 'spec, plan or decision record')];
  }
  return [];
}

/** Several ecosystems call their tests specs, and a note on running them is no specification. */
function liesAmongTests(path: string, { tests }: Facts): boolean {
  const folder = directoryOf(path);
  return folder !== '' && tests.candidates.some((test) => isWithin(test, folder));
}

function checkIn(document: GuidanceDocument, reading: Reading): Passage | undefined {
  return reading
    .statementsOf(document)
    .flatMap((statement) => advisedIn(reading, statement))
    .find(isCheck);
}

/** A plan that guidance reaches only through its folder is no guidance, so its commands have not been followed yet. */
function checkInPlan(path: string, { guidance, graph }: Facts): Passage | undefined {
  const written = (guidance.parse(path)?.blocks ?? []).flatMap(({ kind, text, spans, line }) => {
    const location: Location = { path, line };
    const codes =
      kind === 'code' ? text.split('\n') : spans.flatMap((span) => (span.kind === 'code' ? span.target : []));
    return codes.filter((code) => code.trim().includes(' ')).map((code) => ({ text: code, location }));
  });
  return written.slice(0, MOST_FOLLOWED).find((step) => {
    const resolution = graph.follow({ ...step, directory: '' });
    return resolution.looseEnds.length === 0 && hasEffect(resolution, ['test', ...RULE_CHECKS]);
  });
}
