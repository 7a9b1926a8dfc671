import {
  type Command,
  groupBy,
  isWithin,
  namesFolder,
  shortFormOf,
  unique,
  uniqueBy,
  wordCount,
} from '../../../core/unstable.js';
import { advisedIn, hasEffect, isCheck, type Reading } from '../../context-map/shared/reading.js';
import { passageOf, type Statement } from '../../context-map/shared/statements.js';
import { isOrder, type Tie } from '../../context-map/shared/ties.js';
import { createLabelFinder, isLanguage } from './area-labels.js';

const SUITE_PACKAGE = /[-_.](?:tests?|e2e)$/i;
const CHECK_NAME = /check|lint|verify|validate/i;
const NEARLY_ALL = 0.85;

/** When the command names a folder to work in, the folder is that of the tools. */
const folderOf = (command: Command): string =>
  command.directory || (namesFolder(command.text) && command.runs[0]?.directory) || '';

const identityOf = (command: Command): string => `${folderOf(command)}\n${command.text}`;

/** Updating snapshots runs the tests that own them. */
const checksArea = (command: Command): boolean => isCheck(command) || hasEffect(command, ['snapshot-update']);

/** The commands in guidance that run tests or rule checks, those for the root first. */
export function readChecks(reading: Reading): Command[] {
  const checks = reading.statements().flatMap((statement) => statement.commands.filter(isCheck));
  return checks.sort((a, b) => a.directory.length - b.directory.length);
}

/** Checks that belong to an area by a tie, by the folder that they run in, or by a label that names the area. */
export function readAreaChecks(reading: Reading, ties: readonly Tie[], checks: readonly Command[]): Tie[] {
  if (new Set(checks.map(identityOf)).size < 2) return [];
  const tied = ties
    .filter(({ paths }) => !holdAllSource(reading, paths))
    .map((tie) => ({ ...tie, commands: tie.commands.filter(checksArea) }))
    .filter(({ commands }) => commands.length > 0);
  const mentions = groupBy(checks, identityOf);
  const tiedMentions = groupBy(
    tied.flatMap(({ commands }) => commands),
    identityOf,
  );
  const isGeneral = (identity: string) =>
    (mentions.get(identity)?.length ?? 0) > (tiedMentions.get(identity)?.length ?? 0);

  // A route that ends with the usual checks gives its area nothing different.
  const general = uniqueBy(checks, identityOf).filter((command) => isGeneral(identityOf(command)));
  const forms = unique(general.map(({ text }) => shortFormOf(text)));
  const usual = new Set(general.filter((command) => isUsual(command, forms)).map(identityOf));
  const special = tied.filter(({ commands }) => commands.some((command) => !usual.has(identityOf(command))));
  if (special.length > 0) return special;

  // Each area's check may also stand in a list of all commands.
  const byFolder = tied.filter(({ paths }) => paths.length > 0);
  const variants = new Set(byFolder.map(({ commands }) => commands.map(identityOf).join()));
  return variants.size > 1 ? byFolder : readPlacedChecks(reading);
}

/** "After a change in `src/` or `tests/`" is after any change. */
function holdAllSource({ places }: Reading, paths: readonly string[]): boolean {
  const outermost = paths.filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
  const held = outermost.reduce((sum, path) => sum + places.sourceIn(path), 0);
  return outermost.length > 1 && held >= places.sourceIn('') * NEARLY_ALL;
}

/** A list of all commands also holds special ones, which set a variable or lengthen another, as `make test-web`. */
function isUsual({ text }: Command, forms: readonly string[]): boolean {
  const own = shortFormOf(text);
  return !/^\w+=/.test(text) && !forms.some((other) => other !== own && own.includes(other));
}

interface Placed {
  statement: Statement;
  command: Command;
  /** The folder that it runs in, or else the area that its label names. */
  area?: string;
}

function readPlacedChecks(reading: Reading): Tie[] {
  const labelOf = createLabelFinder(reading);
  const isGiven = (statement: Statement) =>
    isOrder(statement) && !statement.says('prohibition') && !reading.isHeaded('setup-topic', statement.block);
  const all = reading
    .advice()
    .filter((statement) => statement.commands.some(isCheck) && isGiven(statement))
    .flatMap((statement) =>
      advisedIn(reading, statement)
        .filter((command) => isCheck(command) && isPartOfProduct(reading, folderOf(command)))
        .filter((command) => folderOf(command) !== '' || !checksInPassing(command))
        .map((command): Placed => ({ statement, command, area: folderOf(command) || labelOf(statement) })),
    );
  const placed = all.filter((one) => !isCaptionedByLanguage(one) || all.some((other) => isCounterpart(one, other)));
  const byArea = [...groupBy(placed, ({ area }) => area)].flatMap(([area, found]) => (area ? [found] : []));
  const general = all.filter(({ command }) => !folderOf(command));
  const atRoot = new Set(general.map(({ command }) => definitionOf(command)));
  const usualTesters = new Set(general.filter(({ area }) => !area).flatMap(testersOf));
  const differsFromRoot = (one: Placed) =>
    folderOf(one.command) ? !atRoot.has(definitionOf(one.command)) : isSeparateSuite(one, usualTesters);
  const commandSets = byArea.map((found) =>
    unique(found.map(({ command }) => workOf(command)))
      .sort()
      .join(),
  );

  if (new Set(commandSets).size < 2 && !(atRoot.size > 0 && placed.some(differsFromRoot))) return [];
  return byArea.map(([{ statement, command }]) => ({
    ...passageOf(statement),
    paths: [folderOf(command)].filter(Boolean),
    commands: [command],
  }));
}

/** A packaging task may lint on its way, and its caption then names what it packages. */
const checksInPassing = (command: Command): boolean =>
  command.tasks.length > 1 &&
  hasEffect(command, ['build']) &&
  !hasEffect(command, ['test']) &&
  !CHECK_NAME.test(command.text);

/** A package that holds a suite is a layer of tests, and no area that changes are made in. */
const isPartOfProduct = ({ places }: Reading, folder: string): boolean =>
  places.sourceIn(folder) > 0 && !SUITE_PACKAGE.test(folder);

/** "`rubocop`: lints Ruby" may only say what a tool is for, and not when to run it. */
const isCaptionedByLanguage = ({ statement, area }: Placed): boolean =>
  statement.text.startsWith('`') && wordCount(statement.text) > 0 && isLanguage(area);

/** The same kind of check for another area, so that the reader has to choose. */
function isCounterpart(one: Placed, other: Placed): boolean {
  const isOtherArea = other.area !== undefined && other.area !== one.area;
  return isOtherArea && hasEffect(one.command, ['test']) === hasEffect(other.command, ['test']);
}

const testersOf = ({ command }: Placed): string[] =>
  command.runs.filter(({ effects }) => effects.includes('test')).map(({ tool }) => tool);

/** "The JavaScript tests" beside "the tests", which another tool runs. */
function isSeparateSuite(one: Placed, usualTesters: ReadonlySet<string>): boolean {
  const own = testersOf(one);
  return isLanguage(one.area) && own.length > 0 && usualTesters.size > 0 && !own.some((tool) => usualTesters.has(tool));
}

/** A package that defines its own `make test` has its own check. */
const definitionOf = ({ text, tasks }: Command): string => `${tasks[0]?.directory ?? ''}\n${text}`;

/** `make test` in two folders is the same check only when it runs the same tools. */
const workOf = ({ text, runs }: Command): string => `${text} ${runs.map((run) => run.tool).join()}`;
