import { groupBy, unique, uniqueBy } from '../../collections.js';
import { isDocument } from './links.js';
import { isForAgents, type Reading } from './reading.js';
import { introduces, passageOf, type Statement } from './statements.js';
import type { Passage } from './types.js';

const LONGEST_ITEM = 300;
/** A shorter warning makes no sense without the sentence before it. */
const SHORTEST_QUOTE = 25;
const TEAM_HANDLE = /(?:^|[\s(（`])(?:@[\w-]+\/[\w-]+(?![\w@/-])|#[a-z]\w*-\w)/;
/** One word after a `#` is as often a method, an anchor or a directive. */
const PLAIN_CHANNEL = /(?:^|[\s(（`])#[a-z]\w{2,}/;
const CHAT = /slack|discord|channel|\b(?:ask|post|ping|escalate) (?:\w+ )?(?:in|on|to) `?#/i;
/** Other words for "the maintainers". */
const MAINTAINERS = /\b(?:the|our|your|core|dev|development|project|maintainer) team\b/i;
const IDENTIFIER = /\b[a-z]+[A-Z_][a-zA-Z]|\b[A-Z]+_[A-Z]/;

/** Code spans that advice for any repository has too. */
const COMMONPLACE =
  /^(?:any|main|master|TODO|print|console\.log|--force|--no-verify|git (?:push|rebase|merge|commit)\b.*)$/;

const isParticular = (code: string): boolean => !COMMONPLACE.test(code);

function isWarning(reading: Reading, statement: Statement): boolean {
  if (statement.block.kind === 'code' || statement.block.kind === 'heading') return false;
  return warnsByItself(statement) || warningAbove(reading, statement) !== undefined;
}

const warnsByItself = ({ says, document }: Statement): boolean =>
  says('prohibition') || says('risk') || says('no-edit') || (isForAgents(document) && says('ask-first'));

/** The sentence or the heading that makes a warning of what follows it, such as "Do not:". */
function warningAbove(reading: Reading, statement: Statement): string | undefined {
  const { block, lead, opens, document } = statement;
  if (!opens || (block.kind === 'paragraph' && (!isForAgents(document) || statement.codes.length === 0)))
    return undefined;
  if (introduces(lead) && lead.says('risk-topic')) return lead.text;
  return reading.isHeaded('risk-topic', block) ? block.section.at(-1) : undefined;
}

/** Without what stands above it, an item of a "Do not" list would read as advice. */
function quoteOf(reading: Reading, statement: Statement): Passage {
  const above = warnsByItself(statement) ? undefined : warningAbove(reading, statement);
  const text = above ? `${above.replace(/[:：]$/, '')}: ${statement.text}` : statement.text;
  return { text, location: statement.location };
}

/** It names a file, a command, a symbol or one of the tools in use, where generic advice has only ordinary words. */
function isSpecific(reading: Reading, statement: Statement): boolean {
  const { block, codes, text, document } = statement;
  if (statement.commands.length > 0 || statement.paths().some((path) => !isDocument(path))) return true;
  // Skills and rule files are often copied in from elsewhere, so a symbol in one need not be this repository's.
  if (document.kind === 'skill' || document.kind === 'rule') return false;
  if (codes.some(isParticular) || statement.says('operation')) return true;
  if (IDENTIFIER.test(text) || reading.namesTool(text)) return true;
  // A short item is read as a whole: "`legacy/` is frozen. Do not add to it."
  const isItem = block.kind === 'list-item' || isForAgents(document);
  return (
    isItem &&
    block.text.length < LONGEST_ITEM &&
    block.spans.some((span) => span.kind === 'code' && isParticular(span.target))
  );
}

export function isConcreteRisk(reading: Reading, statement: Statement): boolean {
  if (!isForAgents(statement.document) && reading.isHeaded('setup-topic', statement.block)) return false;
  return isWarning(reading, statement) && isSpecific(reading, statement);
}

export function readConcreteRisks(reading: Reading): Passage[] {
  const risks = reading.advice().filter((statement) => isConcreteRisk(reading, statement));
  const plainestFirst = risks.sort((a, b) => plainnessOf(b) - plainnessOf(a));
  return uniqueBy(plainestFirst, ({ text }) => text).map((risk) => quoteOf(reading, risk));
}

/** The plainest warning is written for agents, forbids something, and names the place or the command. */
function plainnessOf({ document, says, paths, commands, text }: Statement): number {
  const namesIt = commands.length > 0 || paths().some((path) => !isDocument(path));
  const forbids = says('prohibition') || says('no-edit');
  return [document.kind === 'entrypoint', forbids, namesIt, text.length >= SHORTEST_QUOTE].filter(Boolean).length;
}

export function readGenericAdvice(reading: Reading): Passage[] {
  const advice = reading.advice().filter((statement) => statement.says('generic-advice'));
  const warnings = reading
    .advice()
    .filter((statement) => !statement.text.endsWith('?') && isWarning(reading, statement));
  return unique([...advice, ...warnings]).map(passageOf);
}

export function readEscalations(reading: Reading): Passage[] {
  const byBlock = groupBy(reading.advice(), (statement) => statement.block);
  const found = reading.advice().filter((statement) => {
    const { block, text } = statement;
    const context = [text, ...(block.header ?? [])].join(' ');
    if (text.length > LONGEST_ITEM || !namesSomeone(statement)) return false;
    if (!reading.lexicon.says('escalation', context) || reading.isUnder('release-topic', statement)) return false;
    // A scoped package is written like a team.
    if (!statement.says('team') && reading.facts.projects.all.some((it) => namesPackage(text, it))) return false;
    return (byBlock.get(block) ?? []).some((sibling) => namesRiskArea(reading, sibling));
  });
  return uniqueBy(found, (statement) => statement.block).map(passageOf);
}

function namesSomeone(statement: Statement): boolean {
  const { text, codes } = statement;
  if (TEAM_HANDLE.test(text) || (PLAIN_CHANNEL.test(text) && CHAT.test(text))) return true;
  const namesTeam = statement.says('team') && !MAINTAINERS.test(text);
  return namesTeam || codes.some(namesOwnersFile) || namesProcedure(statement);
}

const namesOwnersFile = (code: string): boolean => code.endsWith('CODEOWNERS');

const namesProcedure = (statement: Statement): boolean =>
  statement.says('escalation-document') && statement.paths().some(isDocument);

function namesPackage(text: string, { name = '', dependencies }: { name?: string; dependencies: readonly string[] }) {
  return [name, ...dependencies].some((dependency) => dependency.startsWith('@') && text.includes(dependency));
}

function namesRiskArea(reading: Reading, statement: Statement): boolean {
  const isArea = (path: string) => !isDocument(path) && !namesOwnersFile(path);
  if (statement.paths().some(isArea)) return true;
  if (statement.says('sensitive-area') && (statement.says('touch') || statement.says('on-change'))) return true;
  return statement.says('high-risk') || reading.isHeaded('high-risk', statement.block);
}
