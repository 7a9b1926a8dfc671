import { type GuidanceDocument, groupBy, once, uniqueBy } from '../../../core/unstable.js';
import { isDocument } from '../shared/links.js';
import { adviceIn, type Reading } from '../shared/reading.js';
import { type Passage, passageOf, type Statement } from '../shared/statements.js';

const LONGEST_ITEM = 300;
const TEAM_HANDLE = /(?:^|[\s(（`])(?:@[\w-]+\/[\w-]+(?![\w@/-])|#[a-z]\w*-\w)/;
/** One word after a `#` is as often a method, an anchor or a directive. */
const PLAIN_CHANNEL = /(?:^|[\s(（`])#[a-z]\w{2,}/;

/** Passages that name the team, role or channel which answers for a risk area. */
export const readEscalations = (reading: Reading): Passage[] => reading.gather(escalationsIn);

function escalationsIn(reading: Reading, document: GuidanceDocument): Passage[] {
  const advice = adviceIn(reading, document);
  const byBlock = once(() => groupBy(advice, (statement) => statement.block));
  const found = advice.filter((statement) => {
    const { block, text } = statement;
    if (text.length > LONGEST_ITEM || !namesSomeone(statement, reading)) return false;
    const context = [text, ...(block.header ?? [])].join(' ');
    if (!reading.lexicon.says('escalation', context) || reading.isUnder('release-topic', statement)) return false;
    // A scoped package is written like a team.
    if (!statement.says('team') && reading.whole.projects.all.some((it) => namesPackage(text, it))) return false;
    return (byBlock().get(block) ?? []).some((sibling) => namesRiskArea(reading, sibling));
  });
  return uniqueBy(found, (statement) => statement.block).map(passageOf);
}

function namesSomeone(statement: Statement, { lexicon }: Reading): boolean {
  const { text, codes } = statement;
  if (TEAM_HANDLE.test(text) || (PLAIN_CHANNEL.test(text) && lexicon.mentions('chat', text))) return true;
  const namesTeam = statement.says('team') && !statement.says('whole-team');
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
