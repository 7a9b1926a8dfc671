import type { AcceptanceItem, Block, Facts, Guidance, GuidanceDocument } from '../../../core/unstable.js';
import { excerpt, isForOneTask, lexiconOf, splitSentences } from '../../../core/unstable.js';

const REQUEST = /\b(?:pull|merge)[ -]requests?\b|\b[PM]Rs?\b|拉取请求|合并请求|プルリク|マージリクエスト/i;
const PROPOSING = /\b(?:open|submit|creat|send|rais|fil)\w{0,5} |提交|发起|创建|作成|送/i;
const WAIVER = /\b(?:not|never|n't) (?:required?|needed|block\w*)\b|non-blocking|\bno need\b|n't block|advisory/i;
/** Data is merged too, so an English sentence must also speak of changes or of who checks them. */
const ABOUT_CHANGES =
  /\b(?:[PM]Rs?\b|CI\b|request|check|test|review|approv|pipeline|maintainer|lint|build|green|lgtm)|[\u3040-\ud7ff]/i;
/** What follows a merge is no condition of it. */
const AFTER_MERGE =
  /\b(?:after|once) (?:\w{1,8} )?(?:[PM]R|(?:pull|merge) request|it|change)(?: is| gets|'s)? merge[sd]\b/gi;
const CONFLICTS = /\bmerge (?:conflict|collision)s?/gi;
const OTHER_AGREEMENT = /\b(?:CLA|DCO)\b|license agreement/i;

const NAMES_CHANGE = /\b(?:merg|[PM]Rs?\b|request|change|commit|patch|code\b|CI\b)/i;
/** A longer heading is a statement of its own. */
const LONGEST_LEAD = 45;

const landsSomethingElse = (text: string): boolean => /\bland/i.test(text) && !NAMES_CHANGE.test(text);

const statesPolicy = (document: GuidanceDocument): boolean => !isForOneTask(document);

const FLOWCHART = /^(?:flowchart|graph) (?:TD|TB|LR)\b/;

/** A flowchart's labels are prose too. */
const isProse = ({ kind, text }: Block): boolean => (kind === 'code' ? FLOWCHART.test(text) : kind !== 'heading');

/** The first sentence of each document which makes passing checks or an approval a condition of merging. */
export function requirementsOf({ guidance, knowledge }: Facts): AcceptanceItem[] {
  const { says } = lexiconOf(knowledge.vocabularies);

  function statementIn(block: Block, path: string): AcceptanceItem[] {
    // An item can finish the thought of its heading, as under "Before merging".
    const heading = block.section.at(-1) ?? '';
    const lead =
      block.kind === 'list-item' && heading.length <= LONGEST_LEAD ? `${heading.replace(CONFLICTS, '')}: ` : '';
    if (!isProse(block) || !says('merge-requirement', lead + block.text)) return [];
    if (says('release-topic', heading)) return [];
    const labels = () => block.text.split('\n').map((text, index) => ({ text, line: block.line + index }));
    return (block.kind === 'code' ? labels() : splitSentences(block.text, block.line))
      .filter(({ text }) => says('merge-requirement', lead + text.replace(AFTER_MERGE, '').replace(CONFLICTS, '')))
      .filter(({ text }) => !WAIVER.test(text) && !OTHER_AGREEMENT.test(text))
      .filter(({ text }) => ABOUT_CHANGES.test(lead + text) && !landsSomethingElse(lead + text))
      .map(({ text, line }) => ({ title: excerpt(text, 120), location: { path, line } }));
  }

  return guidance.documents
    .filter((document) => statesPolicy(document) && !/releas/i.test(document.path))
    .flatMap(({ blocks, path }) => blocks.flatMap((block) => statementIn(block, path)).slice(0, 1));
}

/** The first place in each document that tells a contributor to propose changes as requests. */
export function flowsOf({ documents }: Guidance): AcceptanceItem[] {
  return documents.filter(statesPolicy).flatMap(({ blocks, path }) => {
    const block = blocks.find(({ kind, text }) => kind !== 'code' && REQUEST.test(text) && PROPOSING.test(text));
    return block ? [{ title: excerpt(block.text), location: { path, line: block.line } }] : [];
  });
}
