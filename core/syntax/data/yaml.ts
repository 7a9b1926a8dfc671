import { type CollectionTag, type Document, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import { once } from '../../collections.js';
import { messageOf } from '../../errors.js';
import { LIMITS } from '../../limits.js';
import { lineFinder } from '../../text.js';
import type { KeyPath, ParsedData, Position } from './data-node.js';
import { checkNesting, SyntaxProblem } from './syntax-problem.js';
import { indentContinuation, isHarmless } from './yaml-leniency.js';

/** GitLab's `!reference [a, b]` reads as the list `['!reference', 'a', 'b']`. */
const REFERENCE_TAG: CollectionTag = {
  tag: '!reference',
  collection: 'seq',
  resolve(sequence) {
    if (isSeq(sequence)) sequence.items.unshift('!reference' as never);
    return sequence;
  },
};

interface Step {
  /** The key of a mapping entry, or the element of a list. */
  start: unknown;
  value: unknown;
}

/** Characters that may be parsed again, in all, to mend one file. */
const MOST_REPARSED = 2_000_000;

function parseLeniently(text: string, firstLine: number): { documents: Document[]; source: string } {
  let source = text;
  let problem: SyntaxProblem | undefined;
  let mendedLine = 0;
  for (let reparsed = 0; ; reparsed += source.length) {
    const documents = parseAllDocuments(source, {
      merge: true,
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'silent',
      customTags: [REFERENCE_TAG],
    });
    const error = documents.flatMap(({ errors }) => errors).find((each) => !isHarmless(each));
    if (!error) return { documents, source };
    const line = lineFinder(source)(error.pos[0]);
    // An error inside what was just mended shows that the value was never closed.
    if (problem && line <= mendedLine) throw problem;
    problem = new SyntaxProblem(error.message, line + firstLine - 1);
    const mended = indentContinuation(source, documents, error);
    if (!mended || reparsed + mended.text.length > MOST_REPARSED) throw problem;
    source = mended.text;
    mendedLine = lineFinder(source)(mended.end - 1);
  }
}

/** Reads the last document of the file: what comes before it is a header, as in GitLab's `spec`. */
export function parseYaml(text: string, firstLine = 1): ParsedData {
  const { documents, source } = parseLeniently(text, firstLine);
  const lines = once(() => lineFinder(source));
  const lineAt = (offset: number) => lines()(offset) + firstLine - 1;
  const document = documents.findLast(({ contents }) => !isScalar(contents) || contents.value !== null);
  const lineOf = (node: unknown) => lineAt((isNode(node) && node.range?.[0]) || 0);

  function locate(keys: KeyPath): Position {
    if (!document) return { line: firstLine, textLine: firstLine };
    let step: Step = { start: document.contents, value: document.contents };
    for (const key of keys) {
      const next = stepInto(document, step.value, key);
      if (!next) break;
      step = next;
    }
    const value = dereference(document, step.value);
    const isBlock = isScalar(value) && (value.type === 'BLOCK_LITERAL' || value.type === 'BLOCK_FOLDED');
    return { line: lineOf(step.start), textLine: lineOf(value ?? step.start) + (isBlock ? 1 : 0) };
  }

  const [first] = documents;
  return {
    value: document && plainValue(document),
    locate,
    ...(first && document && first !== document && { header: headerOf(first) }),
  };
}

function plainValue(document: Document): unknown {
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: LIMITS.aliasExpansion });
  } catch (error) {
    throw new SyntaxProblem(messageOf(error));
  }
  checkNesting(value);
  return value;
}

/** Few readers look at a header, so a faulty one does not spoil the file. */
function headerOf(document: Document): unknown {
  try {
    return plainValue(document);
  } catch (error) {
    if (error instanceof SyntaxProblem) return undefined;
    throw error;
  }
}

const dereference = (document: Document, node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);

function stepInto(document: Document, parent: unknown, key: string | number): Step | undefined {
  const node = dereference(document, parent);
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return isNode(item) ? { start: item, value: item } : undefined;
  }
  if (!isMap(node)) return undefined;
  const own = node.items.findLast((pair) => isScalar(pair.key) && String(pair.key.value) === key);
  if (own) return { start: own.key, value: own.value };

  const merged = node.items
    .filter((pair) => isScalar(pair.key) && pair.key.source === '<<')
    .flatMap((pair) => (isSeq(pair.value) ? pair.value.items : [pair.value]));
  return merged.map((source) => stepInto(document, source, key)).find(Boolean);
}
