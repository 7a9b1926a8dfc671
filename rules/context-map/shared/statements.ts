import {
  type Block,
  type Command,
  type Concept,
  directoryOf,
  type GuidanceDocument,
  groupBy,
  isExternal,
  type Lexicon,
  type Location,
  once,
  pathOfLink,
  type SpelledCommand,
  splitSentences,
  unique,
} from '../../../core/unstable.js';
import type { Places } from './places.js';

/** A sentence, a table row or a commented command of guidance. */
export interface Passage {
  text: string;
  location: Location;
}

/** A passage that names a file or folder which exists. */
export interface PathPassage extends Passage {
  path: string;
}

/** The unit that guidance is judged in: a heading, a sentence, a table row, or a command with its comment. */
export interface Statement extends Passage {
  document: GuidanceDocument;
  block: Block;
  /** It is the first of its block. */
  opens: boolean;
  /** What introduces it: the sentence before its list or code block, or the list item that it is nested in. */
  lead?: Statement;
  /** The text of its code spans. */
  codes: readonly string[];
  /** The real commands that it spells out. */
  commands: readonly Command[];
  /** The files and folders that it names. */
  paths(): readonly string[];
  says(concept: Concept): boolean;
}

export interface StatementTools {
  lexicon: Lexicon;
  places: Places;
  /** The command, if it is a real one. */
  resolve(spelled: SpelledCommand): Command | undefined;
}

type Draft = Pick<Statement, 'text' | 'codes' | 'commands'> & { line: number; links: readonly string[] };

/** A longer paragraph is pasted data, and each of its sentences would be compared with all the others. */
const LONGEST_BLOCK = 20_000;
const CODE_SPAN = /`([^`]+)`/g;
const WORD = /[\w.@/*-]+/g;
const BARE_PATH = /\w\/|\w\.[a-z]{1,5}$/;

export const passageOf = ({ text, location }: Passage): Passage => ({ text, location });

/** Whether a lead ends in a colon, so that what follows completes it. */
export const introduces = (lead?: Statement): lead is Statement => lead !== undefined && /[:：]$/.test(lead.text);

export const basesOf = ({ path, directory }: GuidanceDocument): string[] => unique([directoryOf(path), directory, '']);

export function readStatements(
  document: GuidanceDocument,
  spelled: readonly SpelledCommand[],
  tools: StatementTools,
): Statement[] {
  const commandsByBlock = groupBy(spelled, (command) => command.block);
  const statements: Statement[] = [];
  // The last statement at each depth of the list that is open. Depth 0 is the paragraph before the list.
  let leads: (Statement | undefined)[] = [];

  for (const block of document.blocks) {
    const depth = block.kind === 'list-item' ? (block.depth ?? 1) : undefined;
    const isProse = block.kind === 'paragraph' || block.kind === 'heading';
    const lead = isProse ? undefined : leads.slice(0, depth).findLast((item) => item !== undefined);
    const drafts = draftsOf(block, commandsByBlock.get(block) ?? [], tools);
    const made = drafts.map((draft, index) => complete(draft, { document, block, lead, opens: index === 0 }, tools));
    for (const statement of made) statements.push(statement);

    if (isProse) leads = block.kind === 'paragraph' ? [made.at(-1)] : [];
    else if (depth !== undefined) leads = Object.assign(leads.slice(0, depth), { [depth]: made.at(-1) });
  }
  return statements;
}

function draftsOf(block: Block, spelled: readonly SpelledCommand[], { resolve }: StatementTools): Draft[] {
  if (block.kind === 'code') {
    return spelled.flatMap((command) => {
      const real = resolve(command);
      const text = `${command.comment ?? ''} \`${command.text.replaceAll('`', '')}\``.trim();
      return real ? [{ text, line: command.location.line, codes: [], links: [], commands: [real] }] : [];
    });
  }
  if (block.text.length > LONGEST_BLOCK) return [];
  const isWhole = block.kind === 'table-row' || block.kind === 'heading';
  const whole = { text: block.text, line: block.line, lastLine: Number.POSITIVE_INFINITY };
  const links = block.spans.filter((span) => span.kind !== 'code');
  return (isWhole ? [whole] : splitSentences(block.text, block.line)).map(({ text, line, lastLine }) => {
    const holds = (at: number, piece: string) => at >= line && at <= lastLine && text.includes(flatten(piece));
    const codes = text.match(CODE_SPAN)?.map((span) => span.slice(1, -1)) ?? [];
    return {
      text,
      line,
      codes,
      links: links.filter((span) => holds(span.line, span.label ?? span.target)).map((span) => span.target),
      commands: unique(
        spelled
          .filter((command) => holds(command.location.line, command.text))
          .flatMap((command) => resolve(command) ?? []),
      ),
    };
  });
}

const flatten = (text: string): string => text.replace(/\s+/g, ' ').trim();

function complete(
  { text, line, codes, links, commands }: Draft,
  { document, block, lead, opens }: Pick<Statement, 'document' | 'block' | 'lead' | 'opens'>,
  { lexicon, places }: StatementTools,
): Statement {
  const paths = once(() => {
    const names = [
      ...links.flatMap((link) => (isExternal(link) ? [] : (pathOfLink(link) ?? []))),
      ...codes,
      ...barePathsIn(text),
    ];
    return unique(names.flatMap((name) => places.find(name, basesOf(document)) ?? []));
  });
  const location = { path: document.path, line };
  return {
    document,
    block,
    lead,
    opens,
    text,
    location,
    codes,
    commands,
    paths,
    says: (concept) => lexicon.says(concept, text),
  };
}

function barePathsIn(text: string): string[] {
  const words = text.replace(CODE_SPAN, ' ').match(WORD) ?? [];
  return words.map((word) => word.replace(/^@|\.$/g, '')).filter((word) => BARE_PATH.test(word));
}
