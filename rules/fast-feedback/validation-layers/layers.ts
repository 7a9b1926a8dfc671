import { RULE_CHECKS } from '../../../core/catalog/tools/types.js';
import { groupBy } from '../../../core/collections.js';
import type { Facts } from '../../../core/facts/types.js';
import type { Layer, LayerSummary, ValidationRun } from '../../../core/facts/validation/types.js';
import type { Location } from '../../../core/model/evidence.js';

const ORDER: readonly Layer[] = ['static', 'unit', 'integration', 'end-to-end', 'fuzz'];

/** How a guide names a layer beyond the default suite. */
const IN_PROSE = new Map<Layer, RegExp>([
  ['integration', /\b(?:integration|contract|conformance|functional) (?:test|suite)|集成测试|(?:統合|結合)テスト/i],
  [
    'end-to-end',
    /\b(?:e2e|end.to.end|smoke|acceptance|system|browser|instrumented)\)? (?:test|suite)|端到端测试|冒烟测试|E2E ?(?:测试|テスト)/i,
  ],
  ['fuzz', /\b(?:fuzz|property.based) (?:test|target)|\bfuzzing\b|模糊测试|ファジング/i],
]);

/** An audit of dependencies or secrets says nothing about whether the code is right. */
const checksCode = ({ layer, effects }: ValidationRun): boolean =>
  layer !== 'static' || effects.includes('sast') || RULE_CHECKS.some((effect) => effects.includes(effect));

function explanationOf(layer: Layer, { guidance, commands }: Facts): Location | undefined {
  if (layer === 'static') {
    // A linter that repairs what it can still reports the rest.
    const linting = commands
      .runs('fix')
      .find(({ command }) => command.origin === 'guidance' && /lint/.test(command.text));
    return linting?.command.location;
  }
  const pattern = IN_PROSE.get(layer);
  for (const { path, blocks, kind } of pattern ? guidance.documents : []) {
    const block = kind === 'skill' ? undefined : blocks.find(({ text }) => pattern?.test(text));
    if (block) return { path, line: block.line };
  }
  return undefined;
}

/** The runs come best first. */
export function summarizeLayers(runs: readonly ValidationRun[], facts: Facts): LayerSummary[] {
  const byLayer = groupBy(runs.filter(checksCode), ({ layer }) => layer);
  return ORDER.flatMap((layer) => {
    const group = byLayer.get(layer) ?? [];
    const [run] = group;
    const spelled = group.find(({ command, separate }) => separate && command.origin === 'guidance');
    return run ? { layer, run, described: spelled?.command.location ?? explanationOf(layer, facts) } : [];
  });
}
