import type { AcceptanceItem, Block, Facts, GuidanceDocument } from '../../../core/unstable.js';
import { excerpt, isForOneTask, lexiconOf, splitSentences } from '../../../core/unstable.js';

/** A longer heading is a statement of its own. */
const LONGEST_LEAD = 45;

const statesPolicy = (document: GuidanceDocument): boolean => !isForOneTask(document);

const FLOWCHART = /^(?:flowchart|graph) (?:TD|TB|LR)\b/;

/** A flowchart's labels are prose too. */
const isProse = ({ kind, text }: Block): boolean => (kind === 'code' ? FLOWCHART.test(text) : kind !== 'heading');

/** The first sentence of each document which makes passing checks or an approval a condition of merging. */
export function requirementsOf({ guidance, knowledge }: Facts): AcceptanceItem[] {
  const { says, match, split } = lexiconOf(knowledge.vocabularies);
  const withoutConflicts = (text: string) => split('merge-conflict', text).join('');
  // What follows a merge is no condition of it.
  const beforeMerge = (text: string) => withoutConflicts(split('after-merge', text).join(''));
  // Data is merged and planes land too, so the sentence must also speak of changes or of who checks them.
  const isAboutChanges = (text: string) =>
    match('about-changes', text) && (!match('landing', text) || match('names-change', text));

  function statementIn(block: Block, path: string): AcceptanceItem[] {
    // An item can finish the thought of its heading, as under "Before merging".
    const heading = block.section.at(-1) ?? '';
    const lead = block.kind === 'list-item' && heading.length <= LONGEST_LEAD ? `${withoutConflicts(heading)}: ` : '';
    if (!isProse(block) || !says('merge-requirement', lead + block.text)) return [];
    if (says('release-topic', heading)) return [];
    const labels = () => block.text.split('\n').map((text, index) => ({ text, line: block.line + index }));
    return (block.kind === 'code' ? labels() : splitSentences(block.text, block.line))
      .filter(({ text }) => says('merge-requirement', lead + beforeMerge(text)))
      .filter(({ text }) => !match('waiver', text) && !match('contributor-agreement', text))
      .filter(({ text }) => isAboutChanges(lead + text))
      .map(({ text, line }) => ({ title: excerpt(text, 120), location: { path, line } }));
  }

  return guidance.documents
    .filter((document) => statesPolicy(document) && !/releas/i.test(document.path))
    .flatMap(({ blocks, path }) => blocks.flatMap((block) => statementIn(block, path)).slice(0, 1));
}

/** The first place in each document that tells a contributor to propose changes as requests. */
export function flowsOf({ guidance, knowledge }: Facts): AcceptanceItem[] {
  const { match } = lexiconOf(knowledge.vocabularies);
  const isUnderRequests = (kind: Block['kind'], section: readonly string[]) =>
    kind !== 'heading' && match('change-request', section.at(-1) ?? '');
  return guidance.documents.filter(statesPolicy).flatMap(({ blocks, path }) => {
    const block = blocks.find(
      ({ kind, text, section }) =>
        kind !== 'code' &&
        match('change-request', text) &&
        (match('proposing', text) || isUnderRequests(kind, section)),
    );
    return block ? [{ title: excerpt(block.text), location: { path, line: block.line } }] : [];
  });
}
