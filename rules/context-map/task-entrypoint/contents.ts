import { type Command, type Facts, type GuidanceDocument, type LoadedText, wordCount } from '../../../core/unstable.js';
import { type DeadReference, deadReferencesIn } from '../shared/dead-references/find.js';
import { type Entrypoint, routesFrom } from '../shared/entrypoints.js';
import { isDocument } from '../shared/links.js';
import { loadOf } from '../shared/load.js';
import { mapEntriesIn } from '../shared/map-entries.js';
import { advisedIn, hasEffect, ownStatementsIn, type Reading, readingOf } from '../shared/reading.js';
import type { Passage, PathPassage, Statement } from '../shared/statements.js';
import { isConcreteRisk } from '../shared/warnings.js';

/** An entrypoint, with what it offers a newcomer and what it gets wrong. */
export interface Contents extends Entrypoint {
  /** With all that always loads beside it. */
  load: LoadedText;
  deadReferences: readonly DeadReference[];
  /** Its build or test command, when that does not exist and it offers no other. */
  missingCommand?: DeadReference;
  /** The real commands that it names. */
  commands: readonly Command[];
  /** Where it has each part that a newcomer needs. */
  parts: { description?: Passage; layout?: Passage; risks?: Passage; links?: Passage };
  /** The documents and skills that it sends the reader to, saying when. */
  routes: readonly PathPassage[];
}

const FEWEST_DESCRIPTION_WORDS = 4;
const MAIN_SCRIPT = /(?:^\.|bin|scripts?)\/(?:run[-_])?(build|test)s?(?:\.(?:sh|ps1|py))?$/;
const MAIN_TASK = /(?:^|\s)(build|test|check)s?(?:$|\s|(?<=tests?)[-:_])/;

export function contentsOf(entrypoint: Entrypoint, facts: Facts): Contents {
  const { body, files, links } = entrypoint;
  const reading = readingOf(facts);
  const statements = body.flatMap((document) => ownStatementsIn(reading, document));
  const commands = statements.flatMap((statement) => advisedIn(reading, statement));
  const deadReferences = files.flatMap((file) => deadReferencesIn(facts, file));
  const entries = body.flatMap((document) => mapEntriesIn(facts, document));
  const hasLayout = entries.length >= 3 || entries.filter((entry) => entry.described).length >= 2;

  return {
    ...entrypoint,
    load: loadOf(entrypoint, facts),
    deadReferences,
    missingCommand: deadReferences.find((reference) => isMainCommand(reference, commands)),
    commands,
    parts: {
      description: body.map((document) => descriptionIn(reading, document)).find(Boolean),
      layout: hasLayout ? entries[0] : undefined,
      risks: statements.find((statement) => isConcreteRisk(reading, statement)),
      links: links().find((link) => link.isOwn()) ?? linkToFolder(reading, statements),
    },
    routes: routesFrom(entrypoint),
  };
}

function isMainCommand({ missing, text }: DeadReference, commands: readonly Command[]): boolean {
  const name = (missing.kind === 'task' ? MAIN_TASK : MAIN_SCRIPT).exec(text)?.[1];
  const task = name === 'check' ? 'test' : name;
  if (task !== 'build' && task !== 'test') return false;
  return !commands.some((command) => hasEffect(command, [task]));
}

function descriptionIn(reading: Reading, document: GuidanceDocument): Passage | undefined {
  const prose = ownStatementsIn(reading, document).filter(({ block }) =>
    ['paragraph', 'list-item'].includes(block.kind),
  );
  const firstSection = prose[0]?.block.section.join('\n');
  return prose.find((statement) => {
    const { block, text } = statement;
    if (wordCount(text) < FEWEST_DESCRIPTION_WORDS || statement.says('about-the-guide')) return false;
    if (reading.isHeaded('overview-topic', block)) return true;
    if (statement.commands.length > 0 || isInstruction(statement)) return false;
    if (block.kind === 'list-item') return block === prose[0]?.block && statement.says('description');
    const isOpening = block.section.length <= 1 && block.section.join('\n') === firstSection;
    return (isOpening && !/[:：]$/.test(text)) || statement.says('description');
  });
}

const isInstruction = (statement: Statement): boolean =>
  (['prohibition', 'obligation', 'instruction'] as const).some(statement.says);

function linkToFolder({ files }: Reading, statements: readonly Statement[]): Passage | undefined {
  const holdsDocuments = (path: string) => files.isDirectory(path) && files.children(path).some(isDocument);
  const isDocs = (path: string) => files.roleOf(`${path}/.`) === 'docs' && holdsDocuments(path);
  return statements.find((statement) => statement.says('consult') && statement.paths().some(isDocs));
}
