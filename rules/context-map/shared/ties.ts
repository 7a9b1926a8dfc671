import { baseName, type Command, defineAnalysis, type Effect, wordCount } from '../../../core/unstable.js';
import { isDocument } from './links.js';
import { advisedIn, hasEffect, isCheck, type Reading, readingOf } from './reading.js';
import { introduces, type Passage, passageOf, type Statement } from './statements.js';

/** An area or a kind of change, with the commands to run for it. */
export interface Tie extends Passage {
  /** The files and folders that it names as the area. */
  paths: readonly string[];
  commands: readonly Command[];
}

const LONGEST_ORDER = 300;
const LONGEST_PLAIN_TIE = 120;
/** How many sentences before a command may name the change that it is for. */
const LOOK_BACK = 8;
/** In characters, with its space. */
const LONGEST_PREPOSITION = 6;
const CAPTIONED_COMMAND = /^`[^`]+`(?:[:：]| [-–—] )/;
const GENERATOR_NAME = /generate|(?:\b|code)gen\b/;
const UPKEEP: readonly Effect[] = ['generate', 'snapshot-update', 'migrate'];

/** The plainest come first. */
export const tiesOf = defineAnalysis('ties', (facts): Tie[] => {
  const reading = readingOf(facts);
  const advice = reading.advice();
  const ties = advice.flatMap((statement, index) => {
    const commands = advisedIn(reading, statement).filter(followsChange);
    if (commands.length === 0 || (statement.says('prohibition') && !statement.says('run'))) return [];
    const earlier = advice
      .slice(Math.max(0, index - LOOK_BACK), index)
      .filter((other) => isSameSection(other, statement));
    const trigger = triggerOf(reading, statement, earlier);
    return trigger ? [{ ...trigger, commands }] : [];
  });
  return ties.sort((a, b) => plainnessOf(reading, b) - plainnessOf(reading, a));
});

/** The plainest tie names the change, its place and a command to follow it with, all in one short sentence. */
function plainnessOf({ lexicon }: Reading, { text, paths, commands }: Tie): number {
  const marks = [
    lexicon.says('on-change', text) && !lexicon.says('any-change', text),
    lexicon.says('run', text),
    paths.length > 0,
    commands.some(isFollowUp),
    text.length <= LONGEST_PLAIN_TIE,
  ];
  return marks.filter(Boolean).length;
}

const isSameSection = (a: Statement, b: Statement): boolean =>
  a.document === b.document && a.block.section.at(-1) === b.block.section.at(-1);

export const editsPlace = (statement: Statement): boolean => statement.says('edit') && areasOf(statement).length > 0;

/** Shipping the product is not what a change asks for next. */
function followsChange(command: Command): boolean {
  return isCheck(command) || !hasEffect(command, ['publish', 'deploy', 'destroy']);
}

/** A check, upkeep, or a task or script of the project that does more than start it. */
export function isFollowUp(command: Command): boolean {
  if (isCheck(command) || hasEffect(command, UPKEEP)) return true;
  const onlyStarts = hasEffect(command, ['run']) && !GENERATOR_NAME.test(command.text);
  return command.tasks.length + command.scripts.length > 0 && !onlyStarts;
}

type Trigger = Omit<Tie, 'commands'>;

const asTrigger = (statement: Statement): Trigger => ({ ...passageOf(statement), paths: areasOf(statement) });

/** The passage that names the area or kind of change which the statement's commands are for. */
function triggerOf(reading: Reading, statement: Statement, earlier: readonly Statement[]): Trigger | undefined {
  const { block, lead } = statement;
  if (block.kind === 'table-row') return isTieRow(reading, statement) ? asTrigger(statement) : undefined;
  const introduction = block.kind === 'code' || introduces(lead) ? lead : undefined;
  if (!isOrder(statement)) return isListedForChange(reading, statement) ? asTrigger(statement) : undefined;
  const previous = block.kind === 'code' ? undefined : earlier.findLast((other) => other.block === block);
  const candidates = [statement, previous, introduction, introduction?.lead];
  const named = candidates.find((candidate) => candidate && namesChange(reading, candidate));
  return named ? asTrigger(named) : triggerOfSection(reading, statement, introduction, earlier);
}

/** With no sentence to name the change, the heading or the earlier steps may. */
function triggerOfSection(
  reading: Reading,
  statement: Statement,
  introduction: Statement | undefined,
  earlier: readonly Statement[],
): Trigger | undefined {
  const { block } = statement;
  if (!statement.commands.some(isFollowUp) || reading.isUnder('release-topic', statement)) return undefined;
  if (reading.isHeaded('setup-topic', block) || reading.isHeaded('any-change', block)) return undefined;
  const isHeadedByChange =
    (reading.isHeaded('change-topic', block) || reading.isHeaded('on-change', block)) &&
    !reading.isHeaded('contribution-flow', block);
  const isStep = block.ordered === true || introduction?.block.ordered === true;
  // A step with a condition of its own does not tell what the later steps are for.
  const unconditional = isStep ? earlier.filter((step) => !step.says('on-change')) : [];
  const followsEdit = [statement, ...unconditional].some(editsPlace);
  if (!followsEdit && (!isHeadedByChange || reading.isHeaded('validation', block))) return undefined;
  const heading = block.section.at(-1) ?? '';
  return { ...asTrigger(statement), text: heading ? `${heading}: ${statement.text}` : statement.text };
}

/** The command is given to be run, rather than talked about: it follows "run", a colon or an arrow, or stands alone. */
export function isOrder(statement: Statement): boolean {
  const { text, block } = statement;
  if (block.kind === 'code' || block.kind === 'table-row') return true;
  if (text.length > LONGEST_ORDER) return false;
  return statement.says('run') || /(?:[:：→]|->) ?`/.test(text) || (text.startsWith('`') && wordCount(text) <= 4);
}

/** In a list of commands: "`make schema`: a migration, after changing a model". */
function isListedForChange(reading: Reading, statement: Statement): boolean {
  const isCaptioned = statement.block.kind === 'list-item' && CAPTIONED_COMMAND.test(statement.text);
  const isForChanges = (command: Command) => isCheck(command) || hasEffect(command, UPKEEP);
  return isCaptioned && statement.commands.some(isForChanges) && namesChange(reading, statement);
}

function namesChange(reading: Reading, statement: Statement): boolean {
  if (reading.lexicon.match('revision-note', statement.text)) return false;
  if (statement.says('on-change')) return !statement.says('any-change') || areasOf(statement).length > 0;
  // A sentence that opens with the command only tells what it does.
  const isTold = statement.commands.some(({ text }) => statement.text.startsWith(`\`${text}\``));
  if (statement.says('generated') && statement.says('run')) return !isTold && areasOf(statement).length > 0;
  // "For `web/`, run…" and "`web/`: `make lint-web`".
  const [area] = statement.codes;
  const leadsWithArea = area?.endsWith('/') === true && statement.text.indexOf('`') <= LONGEST_PREPOSITION;
  return leadsWithArea && areasOf(statement).length > 0 && statement.commands.some(isCheck);
}

function isTieRow(reading: Reading, statement: Statement): boolean {
  const { header = [], cells = [] } = statement.block;
  if (namesChange(reading, statement)) return true;
  if (statement.commands.some((command) => cells[0]?.includes(command.text))) return false;
  // The table lists scripts, or names a command only in what it says of a module.
  if (!statement.commands.some(isFollowUp) || reading.lexicon.says('command-column', header[0] ?? '')) return false;
  if (reading.lexicon.says('area-column', header[0] ?? '')) return true;
  return areasOf(statement).some((path) => cells[0]?.includes(baseName(path)));
}

/** The paths that a statement names, other than the scripts that it says to run. */
function areasOf(statement: Statement): string[] {
  const scripts = statement.commands.flatMap((command) => command.scripts);
  return statement.paths().filter((path) => !isDocument(path) && !scripts.includes(path));
}
