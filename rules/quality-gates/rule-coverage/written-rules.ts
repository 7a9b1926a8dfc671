import type { Block, CheckItem, GuidanceDocument } from '../../../core/unstable.js';
import { type Facts, type Lexicon, lexiconOf, overlaps } from '../../../core/unstable.js';

/** Text under a heading about rules. A README says what the product does, so there the heading must speak of code. */
function statesRule({ kind, section }: Block, document: GuidanceDocument, { mentions }: Lexicon): boolean {
  const heading = section.at(-1) ?? '';
  if (kind === 'heading' || !mentions('rules-topic', heading) || mentions('commit-topic', heading)) return false;
  return document.kind !== 'readme' || mentions('code-topic', heading);
}

export function findWrittenRules(facts: Facts): CheckItem[] {
  const { files, knowledge } = facts;
  const { scope } = facts.lens;
  const lexicon = lexiconOf(knowledge.vocabularies);
  const written = facts
    .through({ scope })
    .guidance.documents.filter((document) => overlaps(document.directory, scope))
    .flatMap((document) => {
      const block = document.blocks.find((candidate) => statesRule(candidate, document, lexicon));
      return block ? [{ title: block.section.at(-1) ?? '', location: { path: document.path, line: block.line } }] : [];
    });
  const hasEditorRules = /^\s{0,20}indent_|^\s{0,20}dotnet_/m.test(files.text('.editorconfig') ?? '');
  return hasEditorRules
    ? [...written, { title: 'EditorConfig', location: { path: '.editorconfig', line: 1 } }]
    : written;
}
