import {
  type Block,
  baseName,
  borrowedLinesOf,
  type Command,
  type Commands,
  type Concept,
  compoundsIn,
  type DocumentKind,
  defineAnalysis,
  type Effect,
  type Facts,
  type Files,
  type Guidance,
  type GuidanceDocument,
  isFiller,
  isInertCall,
  isTellingName,
  isWithin,
  type Lens,
  type Lexicon,
  type Location,
  lexiconOf,
  memoize,
  once,
  RULE_CHECKS,
  type SpelledCommand,
  textBeforeSpan,
  WHOLE,
} from '../../../core/unstable.js';
import { type Places, placesOf } from './places.js';
import { guardsProjectFile, speaksOfProject } from './skills.js';
import { type Passage, readStatements, type Statement } from './statements.js';

type DocumentReader<T> = (reading: Reading, document: GuidanceDocument) => readonly T[];

/** Guidance, ready to be questioned. */
export interface Reading {
  lens: Lens;
  files: Files;
  /** What the lens shows of it. */
  guidance: Guidance;
  /** Those of the scope, whichever agent reads of them. */
  commands: Commands;
  /** Guidance for one package may speak of any part of the repository. */
  whole: Facts;
  lexicon: Lexicon;
  places: Places;
  /** Those in the scope. */
  sourceFiles(): readonly string[];
  statementsOf(document: GuidanceDocument): readonly Statement[];
  /** Whether somebody wrote it for this repository: it is no filler, boilerplate or part of a third party's skill. */
  isOwn(passage: Passage): boolean;
  /** What `read` finds in a document. It is asked once for all agents, so it must not depend on the other documents. */
  find<T>(read: DocumentReader<T>, document: GuidanceDocument): readonly T[];
  /** The same, for each document in view. */
  gather<T>(read: DocumentReader<T>): T[];
  /** The repository's own, in all documents. */
  statements(): readonly Statement[];
  /** Whether the text is spelled out as a command, and calls a task or a script that does not exist. */
  isDeadCommand(text: string): boolean;
  /** Those that speak to someone who changes this repository, rather than to its users. */
  advice(): readonly Statement[];
  /** Whether the text names one of the checkers or generators that guidance has commands for. */
  namesTool(text: string): boolean;
  /** Whether the block's file name or one of its headings carries the concept. */
  isUnder(concept: Concept, statement: Statement): boolean;
  /** Whether the heading right above the block carries the concept. */
  isHeaded(concept: Concept, block: Block): boolean;
}

const AGENT_KINDS: readonly DocumentKind[] = ['entrypoint', 'import', 'nested', 'rule', 'skill'];
const CHECK_TARGET = /(?:^|\s)(?:test|check|lint)s?$/;
const CHECK_EFFECTS: readonly Effect[] = ['test', ...RULE_CHECKS];

export const isForAgents = (document: GuidanceDocument): boolean => AGENT_KINDS.includes(document.kind);

export const hasEffect = (command: Pick<Command, 'runs'>, effects: readonly Effect[]): boolean =>
  command.runs.some((run) => run.effects.some((effect) => effects.includes(effect)));

/** A target such as `make check` may be defined in a file that only the build writes. */
const isUnseenCheck = ({ looseEnds }: Command): boolean =>
  looseEnds.some(({ kind, name }) => kind === 'opaque' && CHECK_TARGET.test(name));

export const isCheck = (command: Command): boolean =>
  !command.side && (hasEffect(command, CHECK_EFFECTS) || isUnseenCheck(command));

/** A statement's commands, less those that it advises against, as in "instead of using `pnpm add`". */
export function advisedIn({ lexicon }: Reading, { text, commands }: Statement): Command[] {
  return commands.filter((command) => {
    const before = textBeforeSpan(text, command.text);
    return before === '' || !lexicon.says('path-rejected', `${before}§`);
  });
}

/** The readings of one scope, one for each agent, share the statements of the documents that they have in common. */
const scopeStatements = defineAnalysis('guidance-statements', (facts) => {
  const whole = facts.through(WHOLE);
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const places = placesOf(whole);
  const keyOf = ({ text, location }: { text: string; location: Location }) =>
    `${location.path}:${location.line}:${text}`;

  const realCommands = once(() => {
    const tools = new Set(whole.projects.all.map((project) => baseName(project.tool)));
    const real = facts.commands.all.filter((command) => command.origin === 'guidance' && isReal(command, tools));
    return new Map(real.map((command) => [keyOf(command), command]));
  });
  const resolve = (spelled: SpelledCommand) => realCommands().get(keyOf(spelled));

  const statementsOf = memoize((document: GuidanceDocument) =>
    readStatements(document, facts.guidance.commandsIn(document.path), { lexicon, places, resolve }),
  );

  const toolNames = once(() => {
    const runs = [...realCommands().values()].flatMap((command) => command.runs);
    const checkers = runs.filter((run) => hasEffect({ runs: [run] }, [...RULE_CHECKS, 'sast', 'generate']));
    return new Set(checkers.map(({ tool }) => tool.toLowerCase().split(/[ :]/)[0] ?? '').filter(isTellingName));
  });
  const namesTool = (text: string) => compoundsIn(text).some((word) => toolNames().has(word));
  const borrowedIn = memoize((path: string) => borrowedLinesOf(path, facts.files));
  const isOwn = ({ text, location }: Passage) => !borrowedIn(location.path)(location.line) && !isFiller(text);
  const deadCommands = once(() => {
    const dead = facts.commands.all.filter(({ looseEnds }) => looseEnds.some(({ kind }) => kind !== 'opaque'));
    return new Set(dead.map(({ text }) => text));
  });
  const isDeadCommand = (text: string) => deadCommands().has(text);
  return { lexicon, places, statementsOf, namesTool, isOwn, isDeadCommand };
});

export const readingOf = defineAnalysis('guidance-reading', (facts): Reading => {
  const { files, guidance, lens } = facts;
  const [whole, ofScope] = [facts.through(WHOLE), facts.through({ scope: lens.scope })];
  const { lexicon, places, statementsOf, namesTool, isOwn, isDeadCommand } = scopeStatements(ofScope);
  const found = memoize((read: DocumentReader<unknown>) =>
    memoize((document: GuidanceDocument) => read(reading, document)),
  );
  const find = <T>(read: DocumentReader<T>, document: GuidanceDocument) =>
    lens.agent === undefined ? (found(read)(document) as readonly T[]) : readingOf(ofScope).find(read, document);
  const gather = <T>(read: DocumentReader<T>) => guidance.documents.flatMap((document) => find(read, document));

  const topic = memoize((concept: Concept) => memoize((heading: string) => lexicon.says(concept, heading)));
  const titleAt = memoize(titleOf);
  const isUnder = (concept: Concept, { block, document }: Statement) =>
    topic(concept)(titleAt(document.path)) || block.section.some(topic(concept));
  const isHeaded = (concept: Concept, block: Block) => topic(concept)(block.section.at(-1) ?? '');

  const reading: Reading = {
    lens,
    files,
    guidance,
    get commands() {
      return ofScope.commands;
    },
    whole,
    lexicon,
    places,
    sourceFiles: once(() => whole.projects.sourceFiles.filter((path) => isWithin(path, lens.scope))),
    statementsOf,
    isOwn,
    isDeadCommand,
    find,
    gather,
    statements: once(() => gather(ownStatements)),
    advice: once(() => gather(advice)),
    namesTool,
    isUnder,
    isHeaded,
  };
  return reading;
});

const ownStatements: DocumentReader<Statement> = (reading, document) =>
  reading.statementsOf(document).filter(reading.isOwn);

export const ownStatementsIn = (reading: Reading, document: GuidanceDocument): readonly Statement[] =>
  reading.find(ownStatements, document);

function advice(reading: Reading, document: GuidanceDocument): Statement[] {
  const { lexicon, places, isHeaded } = reading;
  if (document.kind === 'agent-command') return [];
  const body = ownStatementsIn(reading, document).filter(
    ({ block }) => block.kind !== 'heading' && !isHeaded('conduct-topic', block),
  );
  if (isForAgents(document)) {
    const isBorrowed = document.kind === 'skill' && !speaksOfProject(reading.statementsOf(document), places);
    return isBorrowed ? body.filter(guardsProjectFile) : body;
  }
  if (document.kind !== 'readme') return lexicon.says('conduct-topic', titleOf(document.path)) ? [] : body;
  // The first heading of a README is the product's name.
  const isForDevelopers = (heading: string) => lexicon.says('development-topic', heading);
  return body.filter(({ block: { section } }) => section.slice(section.length > 1 ? 1 : 0).some(isForDevelopers));
}

export const adviceIn = (reading: Reading, document: GuidanceDocument): readonly Statement[] =>
  reading.find(advice, document);

const titleOf = (path: string): string => path.split('/').slice(-2).join(' ').replace(/[-_.]/g, ' ');

/** `git status` and `ls` resolve too, but they are no commands of this repository. */
function isReal(command: Command, ecosystemTools: ReadonlySet<string>): boolean {
  const { resolves, runs, tasks, scripts } = command;
  if (!resolves || (command.looseEnds.length === 0 && runs.every(isInertCall))) return false;
  if (tasks.length > 0 || scripts.length > 0 || isUnseenCheck(command)) return true;
  return runs.some(({ effects, argv }) => effects.length > 0 || ecosystemTools.has(baseName(argv[0] ?? '')));
}
