import { type Block, type Facts, type GuidanceDocument, packageKey, RUNS_PACKAGE } from '../../../core/unstable.js';
import { type PlacedClaim, placeClaim } from '../shared/claims/passages.js';

const WHOLE_SPAN = /(?<=`)[@\w][\w@./-]*(?=`)/g;
const FIRST_CELL = /^[@\w][\w@./-]*(?= \| [\^~v]?\d)/g;
/** Capitals mark a name, unless a sentence opens with them. */
const PROPER_NAME = /(?<=[\w,:+|(] ?)(?<![\w/.-])[A-Z][A-Za-z\d]+(?: [A-Z][A-Za-z]+)?(?![\w/-]|\.\w)/g;

export interface ToolClaim extends PlacedClaim {
  kind: 'tool';
  /** `run`: a command starts it. `quoted`: it is spelled as a package. `prose`: it is a name in a sentence. */
  form: 'run' | 'quoted' | 'prose';
  key: string;
  document: GuidanceDocument;
}

/** Everything that may name a package. Few do, and only the manifests can tell which. */
export function toolsIn(document: GuidanceDocument, { guidance }: Facts): ToolClaim[] {
  const claim = (form: ToolClaim['form'], block: Block, offset: number, text: string): ToolClaim => ({
    kind: 'tool',
    form,
    key: packageKey(text),
    document,
    ...placeClaim(document.path, block, offset, text),
  });
  const run = guidance.commandsIn(document.path).flatMap(({ text, block, location }) =>
    [...text.matchAll(RUNS_PACKAGE)].flatMap(({ 0: call, 1: name = '' }) => {
      const lineStart = block.text.split('\n', location.line - block.line).join('\n').length;
      const offset = block.text.indexOf(call, lineStart);
      return offset === -1 || name === text ? [] : claim('run', block, offset + call.length - name.length, name);
    }),
  );
  const written = document.blocks.flatMap((block) => {
    if (block.kind === 'code' || block.kind === 'heading') return [];
    const matches = (form: ToolClaim['form'], pattern: RegExp) =>
      [...block.text.matchAll(pattern)].map(({ 0: text, index }) => claim(form, block, index, text));
    return [...matches('quoted', WHOLE_SPAN), ...matches('quoted', FIRST_CELL), ...matches('prose', PROPER_NAME)];
  });
  return [...run, ...written];
}
