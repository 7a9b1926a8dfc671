import { unique, uniqueBy } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import type { Command } from '../commands/types.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { Reference } from '../references/types.js';
import { isDocument, readLinks } from './links.js';
import { advisedIn, hasEffect, isCheck, type Reading, wordCount } from './reading.js';
import { isConcreteRisk } from './risks.js';
import { passageOf, type Statement } from './statements.js';
import type { Boundaries, Entrypoint, MapEntry, Passage } from './types.js';

type EntriesOf = (document: GuidanceDocument) => MapEntry[];

const FEWEST_DESCRIPTION_WORDS = 4;
const MAIN_SCRIPT = /(?:^\.|bin|scripts?)\/(?:run[-_])?(build|test)s?(?:\.(?:sh|ps1|py))?$/;
const MAIN_TASK = /(?:^|\s)(build|test|check)s?(?:$|\s)/;

export function readEntrypoints(reading: Reading, entriesOf: EntriesOf): Entrypoint[] {
  const { guidance, lens } = reading;
  // Within a package, its own agent file is a starting point too.
  const local = guidance.documents.filter(({ kind, directory }) => kind === 'nested' && directory === lens.scope);
  const starts = [
    ...guidance.entrypoints,
    ...local.map((document) => ({ path: document.path, documents: [document] })),
  ];
  const entrypoints = starts.flatMap(({ path, documents }) => {
    const body = documents.filter(
      ({ isPointer, blocks }) => !isPointer && blocks.some(({ kind }) => kind !== 'heading'),
    );
    return body.length > 0 ? [{ path, body }] : [];
  });
  // Of several names for the same text, the real file's own is the plainest.
  entrypoints.sort((a, b) => Number(b.body[0]?.path === b.path) - Number(a.body[0]?.path === a.path));
  const distinct = uniqueBy(entrypoints, ({ body }) => body.map(({ path }) => path).join('\0'));
  return distinct.map(({ path, body }) => describe(reading, path, body, entriesOf));
}

function describe(reading: Reading, path: string, body: GuidanceDocument[], entriesOf: EntriesOf): Entrypoint {
  const files = body.map((document) => document.path);
  const statements = body.flatMap(reading.statementsOf);
  const commands = statements.flatMap((statement) => advisedIn(reading, statement));
  const references = files.flatMap((file) => reading.facts.references.in(file));
  const deadReferences = references.filter(({ status }) => status === 'dead');
  const links = readLinks(reading, statements).filter((link) => !files.includes(link.path) && link.path !== path);
  const longest = body.reduce((a, b) => (b.lineCount > a.lineCount ? b : a));
  const entries = body.flatMap(entriesOf);
  const description = body.map((document) => descriptionIn(reading, document)).find(Boolean);
  const risk = statements.find((statement) => isConcreteRisk(reading, statement));

  return {
    path,
    location: { path: longest.path, line: 1 },
    files,
    lineCount: body.reduce((sum, document) => sum + document.lineCount, 0),
    deadReferences,
    missingCommand: deadReferences.find((reference) => isMainCommand(reference, commands)),
    commands,
    parts: {
      description,
      layout: entries.length >= 3 || entries.filter((entry) => entry.described).length >= 2 ? entries[0] : undefined,
      risks: risk && passageOf(risk),
      links: links[0] ?? linkToFolder(reading, statements),
    },
    routes: links.filter((link) => link.hasOccasion).map((link) => ({ ...passageOf(link), path: link.path })),
    hasLoop: namesLoop(reading, [...files, ...links.map((link) => link.path), ...shelvedBy(reading, files)]),
  };
}

function isMainCommand({ kind, text }: Reference, commands: readonly Command[]): boolean {
  const name = (kind === 'command' ? MAIN_TASK : MAIN_SCRIPT).exec(text)?.[1];
  const task = name === 'check' ? 'test' : name;
  if (task !== 'build' && task !== 'test') return false;
  return !commands.some((command) => hasEffect(command, [task]));
}

function descriptionIn(reading: Reading, document: GuidanceDocument): Passage | undefined {
  const prose = reading.statementsOf(document).filter(({ block }) => ['paragraph', 'list-item'].includes(block.kind));
  const firstSection = prose[0]?.block.section.join('\n');
  const found = prose.find((statement) => {
    const { block, text } = statement;
    if (wordCount(text) < FEWEST_DESCRIPTION_WORDS || statement.says('about-the-guide')) return false;
    if (reading.isHeaded('overview-topic', block)) return true;
    if (statement.commands.length > 0 || isInstruction(statement)) return false;
    if (block.kind === 'list-item') return block === prose[0]?.block && statement.says('description');
    const isOpening = block.section.length <= 1 && block.section.join('\n') === firstSection;
    return (isOpening && !/[:：]$/.test(text)) || statement.says('description');
  });
  return found && passageOf(found);
}

const isInstruction = (statement: Statement): boolean =>
  (['prohibition', 'obligation', 'instruction'] as const).some(statement.says);

function linkToFolder({ files }: Reading, statements: readonly Statement[]): Passage | undefined {
  const holdsDocuments = (path: string) => files.isDirectory(path) && files.children(path).some(isDocument);
  const isDocs = (path: string) => files.roleOf(`${path}/.`) === 'docs' && holdsDocuments(path);
  const found = statements.find((statement) => statement.says('consult') && statement.paths().some(isDocs));
  return found && passageOf(found);
}

/** The documents for developers that lie in a folder which one of these files names. */
function shelvedBy({ guidance, files, statementsOf }: Reading, paths: readonly string[]): string[] {
  const statements = guidance.documents.filter(({ path }) => paths.includes(path)).flatMap(statementsOf);
  const folders = new Set(statements.flatMap((statement) => statement.paths()).filter(files.isDirectory));
  const linked = guidance.documents
    .filter(({ kind }) => kind === 'linked' || kind === 'developer')
    .map(({ path }) => path);
  return linked.filter((path) => folders.has(directoryOf(path)));
}

/** Anything that could be a check counts, since the absence of one becomes a finding. */
function namesLoop({ facts, guidance, lexicon }: Reading, paths: readonly string[]): boolean {
  const loaded = guidance.documents.filter(({ kind }) => kind === 'rule' || kind === 'nested');
  const reached = new Set([...paths, ...loaded.map((document) => document.path)]);
  const mayCheck = (command: Command) =>
    isCheck(command) ||
    hasEffect(command, ['build']) ||
    lexicon.says('validation', command.text.replace(/[_:]/g, ' ')) ||
    command.looseEnds.length > 0 ||
    (command.tasks.length + command.scripts.length > 0 && command.runs.some((run) => run.effects.length === 0));
  const { all } = facts.commands;
  if (all.some((it) => it.origin === 'guidance' && reached.has(it.location.path) && mayCheck(it))) return true;

  // People also write commands without backticks.
  const names = unique(all.filter(isCheck).flatMap(({ text, runs }) => [text, ...runs.map((run) => run.tool)]));
  const blocks = guidance.documents.filter(({ path }) => reached.has(path)).flatMap((document) => document.blocks);
  const orders = blocks
    .filter(({ text }) => lexicon.says('run', text))
    .map(({ text }) => text)
    .join('\n');
  return names.some((name) => name.length > 3 && orders.includes(name));
}

export function readBoundaries(reading: Reading, entrypoints: readonly Entrypoint[]): Boundaries {
  const loaded = new Set(
    entrypoints.flatMap(({ files, routes }) => [
      ...files,
      ...routes.map(({ path }) => path),
      ...shelvedBy(reading, files),
    ]),
  );
  const statements = reading.guidance.documents
    .filter(({ path, kind }) => loaded.has(path) || kind === 'rule' || kind === 'nested')
    .flatMap(reading.statementsOf);
  const first = (holds: (statement: Statement) => boolean) => {
    const found = statements.find(holds);
    return found && passageOf(found);
  };
  return {
    always: first((statement) => statement.says('obligation')),
    askFirst: first((statement) => statement.says('ask-first')),
    never: first((it) => it.says('prohibition') || it.says('no-edit') || reading.isHeaded('risk-topic', it.block)),
    understood: isUnderstood(statements),
  };
}

function isUnderstood(statements: readonly Statement[]): boolean {
  const sentences = statements.filter(({ text }) => wordCount(text) >= 6);
  return sentences.filter((statement) => statement.says('common-word')).length >= sentences.length / 3;
}
