import { groupBy, unique, uniqueBy } from '../../collections.js';
import { baseName, directoryOf, isWithin } from '../../paths.js';
import type { Command } from '../commands/types.js';
import { hasEffect, isCheck, type Reading } from './reading.js';
import { passageOf, type Statement } from './statements.js';
import { isOrder } from './ties.js';
import type { Tie } from './types.js';

/** Folder names that are everyday words in any text about checks. */
const PLAIN_NAMES = ['src', 'lib', 'script', 'scripts', 'tool', 'tools', 'build', 'bin', 'ci', 'main', 'code'];
/** In a repository with several languages, each is an area. */
const LANGUAGES = ['python', 'rust', 'golang', 'java', 'kotlin', 'ruby', 'php', 'swift', 'javascript', 'typescript'];

/** These only find the program, so the check is the same without them. */
const LAUNCHER = /^(?:(?:uv|poetry|pdm) run|npx|bundle exec) /;
const NEARLY_ALL = 0.85;

/** After a `cd`, the folder is that of the tools. */
const folderOf = (command: Command): string =>
  command.directory || (command.text.startsWith('cd ') && command.runs[0]?.directory) || '';

const identityOf = (command: Command): string => `${folderOf(command)}\n${command.text}`;

/** Updating snapshots runs the tests that own them. */
const checksArea = (command: Command): boolean => isCheck(command) || hasEffect(command, ['snapshot-update']);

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

const shortFormOf = (text: string): string => text.replace(LAUNCHER, '').replace(/^(npm|pnpm|yarn|bun) run /, '$1 ');

/** A list of all commands also holds special ones, which set a variable or lengthen another, as `make test-web`. */
function isUsual({ text }: Command, forms: readonly string[]): boolean {
  const own = shortFormOf(text);
  return !/^\w+=/.test(text) && !forms.some((other) => other !== own && own.includes(other));
}

function readPlacedChecks(reading: Reading): Tie[] {
  const labelOf = createLabelFinder(reading);
  const placed = reading
    .advice()
    .filter(
      (statement) =>
        isOrder(statement) && !statement.says('prohibition') && !reading.isHeaded('setup-topic', statement.block),
    )
    .flatMap((statement) =>
      statement.commands
        .filter(isCheck)
        .map((command) => ({ statement, command, area: folderOf(command) || labelOf(statement) })),
    );
  const byArea = [...groupBy(placed, ({ area }) => area)].flatMap(([area, found]) => (area ? [found] : []));
  const atRoot = new Set(placed.filter(({ area }) => !area).map(({ command }) => command.text));
  const differsFromRoot = ({ command }: { command: Command }) => folderOf(command) !== '' && !atRoot.has(command.text);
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

/** `make test` in two folders is the same check only when it runs the same tools. */
const workOf = ({ text, runs }: Command): string => `${text} ${runs.map((run) => run.tool).join()}`;

/** Finds the area that a command's own sentence, its introduction or its headings name, nearest first. */
function createLabelFinder({ facts, files, guidance, places, lexicon }: Reading) {
  const top = files.children('').filter((name) => files.isDirectory(name) && places.sourceIn(name) > 0);
  const folders = [...top, ...facts.projects.main.map((project) => project.directory)].filter(
    (path) => path !== '' && places.sourceIn(path) < places.sourceIn(directoryOf(path)),
  );
  const names = new Set([...LANGUAGES, ...folders.map((path) => baseName(path).toLowerCase())]);
  // The product's own name is in every sentence, even when a package bears it too.
  const [title] =
    guidance.documents.find(({ kind }) => kind === 'readme')?.blocks.filter(({ kind }) => kind === 'heading') ?? [];
  names.delete(title?.text.toLowerCase().match(/[\w-]+/)?.[0] ?? '');

  function areaIn(label: string): string | undefined {
    const side = (['frontend', 'backend'] as const).find((concept) => lexicon.says(concept, label));
    const prose = label.toLowerCase().replace(/`[^`]*`/g, (code) => (code.includes(' ') ? '' : code));
    return side ?? prose.match(/[\w-]+/g)?.find((word) => names.has(word) && !PLAIN_NAMES.includes(word));
  }

  return ({ text, lead, block }: Statement): string | undefined => {
    const own = areaIn(text);
    // "`rubocop`: lints Ruby" says what a tool is for, not when to run it.
    const isCaption = text.startsWith('`') && LANGUAGES.includes(own ?? '');
    return (
      (isCaption ? undefined : own) ??
      [lead?.text ?? '', ...block.section.slice(-2).reverse()].map(areaIn).find(Boolean)
    );
  };
}
