import { bestFirst, type GuidanceDocument, unique, uniqueBy } from '../../../core/unstable.js';
import { isDocument } from '../shared/links.js';
import { adviceIn, type Reading } from '../shared/reading.js';
import { type Passage, passageOf, type Statement } from '../shared/statements.js';
import { isConcreteRisk, isWarning, warningAbove, warnsByItself } from '../shared/warnings.js';

/** A shorter warning makes no sense without the sentence before it. */
const SHORTEST_QUOTE = 25;

const concreteRisksIn = (reading: Reading, document: GuidanceDocument): Statement[] =>
  adviceIn(reading, document).filter((statement) => isConcreteRisk(reading, statement));

/** The plainest come first. */
export function readConcreteRisks(reading: Reading): Passage[] {
  const plainestFirst = bestFirst(reading.gather(concreteRisksIn), plainnessOf);
  return uniqueBy(plainestFirst, ({ text }) => text).map((risk) => quoteOf(reading, risk));
}

/** The plainest warning is written for agents, forbids something, and names the place or the command. */
function plainnessOf({ document, says, paths, commands, text }: Statement): number {
  const namesIt = commands.length > 0 || paths().some((path) => !isDocument(path));
  const forbids = says('prohibition') || says('no-edit');
  return [document.kind === 'entrypoint', forbids, namesIt, text.length >= SHORTEST_QUOTE].filter(Boolean).length;
}

/** Without what stands above it, an item of a "Do not" list would read as advice. */
function quoteOf(reading: Reading, statement: Statement): Passage {
  const above = warnsByItself(statement) ? undefined : warningAbove(reading, statement);
  const text = above ? `${above.replace(/[:：]$/, '')}: ${statement.text}` : statement.text;
  return { text, location: statement.location };
}

/** Warnings and advice that would fit any repository. */
export function readGenericAdvice(reading: Reading): Passage[] {
  const advice = reading.advice().filter((statement) => statement.says('generic-advice'));
  const warnings = reading
    .advice()
    .filter((statement) => !statement.text.endsWith('?') && isWarning(reading, statement));
  return unique([...advice, ...warnings]).map(passageOf);
}
