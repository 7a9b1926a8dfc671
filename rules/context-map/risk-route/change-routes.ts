import { type GuidanceDocument, groupBy } from '../../../core/unstable.js';
import { adviceIn, ownStatementsIn, type Reading } from '../shared/reading.js';
import { introduces, type Passage, type Statement } from '../shared/statements.js';
import { editsPlace, isFollowUp } from '../shared/ties.js';

type Steps = readonly [Statement, ...Statement[]];

const FEWEST_STEPS = 3;

/** The sections of one document that hold enough of these statements, and speak of changing the code. */
function listsOf(reading: Reading, document: GuidanceDocument, statements: readonly Statement[]): Steps[] {
  const advised = new Set(adviceIn(reading, document).map(({ block }) => block.section[1]));
  const isForCode = ([first]: Steps) =>
    advised.has(first.block.section[1]) &&
    !reading.isUnder('release-topic', first) &&
    !reading.isHeaded('setup-topic', first.block);
  const sections = groupBy(statements, ({ block }) => block.section.join('\n'));
  return [...sections.values()].filter((list) => list.length >= FEWEST_STEPS && isForCode(list));
}

function numberedRoutesIn(reading: Reading, document: GuidanceDocument): Steps[] {
  const steps = ownStatementsIn(reading, document).filter((statement) => isStep(reading, statement));
  return listsOf(reading, document, steps).filter((list) => isRoute(reading, list));
}

function bulletedRoutesIn(reading: Reading, document: GuidanceDocument): Steps[] {
  const isBullet = (it: Statement) => it.opens && it.block.kind === 'list-item' && !isStep(reading, it);
  return listsOf(reading, document, adviceIn(reading, document).filter(isBullet)).filter(isSequence);
}

/** The steps of a kind of change. Those under a heading that names it come first. */
export function readChangeRoutes(reading: Reading): Passage[] {
  const routes = [...reading.gather(numberedRoutesIn), ...reading.gather(bulletedRoutesIn)];
  const isTitled = ([{ block }]: Steps) => Number(reading.isHeaded('change-topic', block));
  return routes
    .sort((a, b) => isTitled(b) - isTitled(a))
    .map(([{ block, text, location }]) => ({ text: block.section.at(-1) ?? text, location }));
}

/** It is numbered, or announced as one. */
function isStep({ lexicon }: Reading, { block, opens, text, lead }: Statement): boolean {
  if (!opens || block.kind === 'heading') return opens && lexicon.match('numbered-step', text) !== undefined;
  return block.ordered === true || (block.kind === 'list-item' && introduces(lead) && lead.says('procedure'));
}

function isRoute(reading: Reading, steps: Steps): boolean {
  const [first] = steps;
  const { block, lead } = first;
  if (steps.filter(editsPlace).length >= 2) return true;
  if (isHandOver(reading, steps)) return false;
  const isChange = reading.isUnder('change-topic', first) || lead?.says('change-topic') || lead?.says('on-change');
  const isConcrete = block.kind === 'heading' || steps.some(namesSomething);
  return isChange === true && isConcrete;
}

/** Calls of git are the same in every repository. */
const namesSomething = ({ codes, paths }: Statement): boolean =>
  codes.some((code) => !code.startsWith('git ')) || paths().length > 0;

/** Fork, branch, commit and propose: the same steps for every change. */
function isHandOver(reading: Reading, steps: Steps): boolean {
  const [{ block }] = steps;
  if (reading.isHeaded('change-topic', block) && !reading.isHeaded('contribution-flow', block)) return false;
  return steps.filter((step) => step.says('contribution-flow')).length > steps.length / 2;
}

/** Plain bullets are steps too when one names a change, and the next two say what to run. */
function isSequence(items: Steps): boolean {
  const namesChange = (item: Statement) =>
    item.commands.length === 0 && item.says('on-change') && !item.says('any-change');
  const saysWhatToRun = (item?: Statement) => item?.says('run') === true && item.commands.some(isFollowUp);
  return items.some(
    (item, index) => saysWhatToRun(items[index + 1]) && saysWhatToRun(items[index + 2]) && namesChange(item),
  );
}
