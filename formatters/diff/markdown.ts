import type { Diff } from '../../core/model/diff.js';
import type { Evidence } from '../../core/model/evidence.js';
import type { Finding } from '../../core/model/report.js';
import { excerpt } from '../../core/text.js';
import { omissionLines } from '../text/evidence.js';
import { code, prose, section, table } from '../text/markdown.js';
import { placeOf } from '../text/plain.js';
import { ASIDE_TITLE, chainText } from '../text/summary.js';
import { asideLines, headline, ladderLines, type ShownChange, scoreRows, shownChanges, sideName } from './summary.js';

/** GitHub takes 65,536 characters in a comment. The rest is room for what the Action adds. */
const MOST_BYTES = 65_000;
const MOST_ITEMS = 40;
const MOST_EVIDENCE = 2;
const LONGEST_TEXT = 700;

/** Text is cut before it is escaped, and lists lose whole items, so that no cut leaves markup open. */
const say = (text: string, inTable = false): string => prose(excerpt(text, LONGEST_TEXT), inTable);
const quote = (text: string): string => code(excerpt(text, 240));

/** The diff as a pull request comment. */
export function diffMarkdown(diff: Diff): string {
  for (let most = MOST_ITEMS; ; most = Math.floor(most / 2)) {
    const text = render(diff, most);
    if (Buffer.byteLength(text) <= MOST_BYTES || most === 0) return text;
  }
}

function render(diff: Diff, most: number): string {
  function list<T>(items: readonly T[], linesOf: (item: T) => string | string[]): string[] {
    const rest = items.length > most ? [`- ${items.length - most} more, which \`fluency-lint diff\` lists.`] : [];
    return [...items.slice(0, most).flatMap(linesOf), ...rest];
  }
  const bullet = (text: string) => `- ${say(text)}`;
  const block = (lines: readonly string[]) => (lines.length > 0 ? ['', ...lines] : []);
  const caveats = list(diff.caveats, bullet).map((line) => `> ${line}`);
  const rows = scoreRows(diff)
    .slice(0, Math.max(most, 1))
    .map(({ title, from, to, delta }) => [say(title, true), from, to, delta]);
  const isStill = !diff.delta && diff.changes.length === 0 && diff.agents.every(({ delta }) => delta === 0);
  const sides = `${sideName(diff.base)} with ${sideName(diff.head)}`;
  const scope = diff.scope ? ` for ${quote(diff.scope)}` : '';

  const lines = [
    ...block(caveats.length > 0 ? ['> [!WARNING]', ...caveats] : []),
    ...block([say(headline(diff, 'This pull request'))]),
    ...block(isStill ? [] : table(['Score', 'Base', 'Head', 'Change'], rows)),
    ...section('Why the check fails', list(diff.failures, bullet)),
    ...section(
      'Changes to the linter’s own settings',
      list(diff.settingsChanges, (change) => `- ${quote(placeOf(change))} ${say(change.message)}`),
    ),
    ...section('What moved', list(shownChanges(diff, MOST_EVIDENCE), changeLines)),
    ...section('Ladder', list(ladderLines(diff), bullet)),
    ...section(
      'New findings',
      list(diff.findings.added, (finding) => `${findingLine(finding)} ${say(finding.repair)}`),
    ),
    ...section('Fixed findings', list(diff.findings.fixed, findingLine)),
    ...section(ASIDE_TITLE, list(asideLines(diff), bullet)),
    '',
    `<sub>fluency-lint ${diff.toolVersion}${scope}, comparing ${sides}.</sub>`,
  ];
  return `${lines.join('\n').trimStart()}\n`;
}

function changeLines({ label, because, evidence, omitted }: ShownChange): string[] {
  const trail = (item: Evidence) => quote(chainText(item) || placeOf(item));
  return [
    `- **${say(label)}**, because ${say(because)}`,
    ...evidence.map(({ sign, item }) => `  - ${sign} at ${trail(item) || item.source}: ${say(item.summary)}`),
    ...omissionLines(omitted).map((line) => `  - ${line}`),
  ];
}

function findingLine({ severity, location, message, ruleId }: Finding): string {
  return `- **${severity}** ${quote(placeOf(location))} (${quote(ruleId)}): ${say(message)}`;
}
