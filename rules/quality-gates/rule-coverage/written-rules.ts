import type { CheckContext } from '../../../core/facts/checks/context.js';
import type { CheckItem } from '../../../core/facts/checks/types.js';
import type { GuidanceDocument } from '../../../core/facts/guidance/types.js';
import { overlaps } from '../../../core/paths.js';
import type { Block } from '../../../core/syntax/markup/types.js';

const RULE_TOPICS = [
  /\b(?:code|coding|programming) (?:style|standards?|guidelines?|rules|quality)\b|\bstyle ?guide/i,
  /\bconventions?\b|\b(?:linting|formatting|naming)\b|^(?:style|rules)$/i,
  /规范|代码风格|编码风格|約定|约定|規約|コーディング|コードスタイル/,
];
const OTHER_TOPICS = /commit|branch|pull request|提交|コミット/i;

const namesRules = (text: string): boolean => RULE_TOPICS.some((topic) => topic.test(text)) && !OTHER_TOPICS.test(text);

/** Text under a heading about rules. A README says what the product does, so there the heading must speak of code. */
function statesRule({ kind, section }: Block, document: GuidanceDocument): boolean {
  const heading = section.at(-1) ?? '';
  if (kind === 'heading' || !namesRules(heading)) return false;
  return document.kind !== 'readme' || /cod(?:e|ing)|代码|编码|コー/i.test(heading);
}

export function findWrittenRules({ facts, files, scope }: CheckContext): CheckItem[] {
  const written = facts.guidance.documents
    .filter((document) => overlaps(document.directory, scope))
    .flatMap((document) => {
      const block = document.blocks.find((candidate) => statesRule(candidate, document));
      return block ? [{ title: block.section.at(-1) ?? '', location: { path: document.path, line: block.line } }] : [];
    });
  const hasEditorRules = /^\s{0,20}indent_|^\s{0,20}dotnet_/m.test(files.text('.editorconfig') ?? '');
  return hasEditorRules
    ? [...written, { title: 'EditorConfig', location: { path: '.editorconfig', line: 1 } }]
    : written;
}
