import { isCommonplace } from '../../../core/unstable.js';
import { speaksOfNothing } from './absent-subjects.js';
import { isDocument } from './links.js';
import { isForAgents, type Reading } from './reading.js';
import { introduces, type Statement } from './statements.js';

const LONGEST_ITEM = 300;
const IDENTIFIER = /\b[a-z]+[A-Z_][a-zA-Z]|\b[A-Z]+_[A-Z]/;

const isParticular = (code: string): boolean => !isCommonplace(code);

export function isWarning(reading: Reading, statement: Statement): boolean {
  if (statement.block.kind === 'code' || statement.block.kind === 'heading') return false;
  return warnsByItself(statement) || warningAbove(reading, statement) !== undefined;
}

export const warnsByItself = ({ says, document }: Statement): boolean =>
  says('prohibition') || says('risk') || says('no-edit') || (isForAgents(document) && says('ask-first'));

/** The sentence or the heading that makes a warning of what follows it, such as "Do not:". */
export function warningAbove(reading: Reading, statement: Statement): string | undefined {
  const { block, lead, opens, document } = statement;
  if (!opens || (block.kind === 'paragraph' && (!isForAgents(document) || statement.codes.length === 0)))
    return undefined;
  if (introduces(lead) && lead.says('risk-topic')) return lead.text;
  return reading.isHeaded('risk-topic', block) ? block.section.at(-1) : undefined;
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

/** A don't or a risk that names this repository's files, folders or operations. */
export function isConcreteRisk(reading: Reading, statement: Statement): boolean {
  if (!isForAgents(statement.document) && reading.isHeaded('setup-topic', statement.block)) return false;
  return isWarning(reading, statement) && isSpecific(reading, statement) && !speaksOfNothing(reading, statement);
}
