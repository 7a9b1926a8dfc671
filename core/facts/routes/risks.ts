import { groupBy, unique, uniqueBy } from '../../collections.js';
import { isDocument } from './links.js';
import { isForAgents, type Reading } from './reading.js';
import { introduces, passageOf, type Statement } from './statements.js';
import type { Passage } from './types.js';

const LONGEST_ITEM = 300;
const TEAM_HANDLE = /(?:^|[\s(（`])(?:@[\w-]+\/[\w-]+|#[a-z][\w-]{2,})/;
const IDENTIFIER = /\b[a-z]+[A-Z_][a-zA-Z]|\b[A-Z]+_[A-Z]/;

/** Code spans that advice for any repository has too. */
const COMMONPLACE =
  /^(?:any|main|master|TODO|print|console\.log|--force|--no-verify|git (?:push|rebase|merge|commit)\b.*)$/;

const isParticular = (code: string): boolean => !COMMONPLACE.test(code);

function isWarning(reading: Reading, statement: Statement): boolean {
  const { block, lead, document } = statement;
  if (block.kind === 'code' || block.kind === 'heading') return false;
  if (statement.says('prohibition') || statement.says('risk') || statement.says('no-edit')) return true;
  if (isForAgents(document) && statement.says('ask-first')) return true;
  const isListed = block.kind !== 'paragraph' && statement.opens;
  return isListed && (reading.isHeaded('risk-topic', block) || (introduces(lead) && lead.says('risk-topic')));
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
  return uniqueBy(plainestFirst, ({ text }) => text).map(passageOf);
}

/** The plainest warning is written for agents, forbids something, and names the place or the command. */
function plainnessOf({ document, says, paths, commands }: Statement): number {
  const namesIt = commands.length > 0 || paths().some((path) => !isDocument(path));
  return [document.kind === 'entrypoint', says('prohibition') || says('no-edit'), namesIt].filter(Boolean).length;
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
    const { block, text, codes } = statement;
    const context = [text, ...(block.header ?? [])].join(' ');
    if (
      !TEAM_HANDLE.test(text) &&
      !statement.says('team') &&
      !codes.some(namesOwnersFile) &&
      !namesProcedure(statement)
    )
      return false;
    if (!reading.lexicon.says('escalation', context) || reading.isUnder('release-topic', statement)) return false;
    // A scoped package is written like a team.
    if (!statement.says('team') && reading.facts.projects.all.some((it) => namesPackage(text, it))) return false;
    return (byBlock.get(block) ?? []).some((sibling) => namesRiskArea(reading, sibling));
  });
  return uniqueBy(found, (statement) => statement.block).map(passageOf);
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
