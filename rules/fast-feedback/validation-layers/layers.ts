import type { Facts, Layer, Location, ValidationRun } from '../../../core/unstable.js';
import { type Concept, groupBy, lexiconOf, RULE_CHECKS } from '../../../core/unstable.js';

export interface LayerSummary {
  layer: Layer;
  /** The run that shows the layer best. */
  run: ValidationRun;
  /** Where guidance gives its command, or explains it. */
  described?: Location;
}

const ORDER: readonly Layer[] = ['static', 'unit', 'integration', 'end-to-end', 'fuzz'];

/** How a guide names a layer beyond the default suite. */
const IN_PROSE: Partial<Record<Layer, Concept>> = {
  integration: 'integration-tests',
  'end-to-end': 'end-to-end-tests',
  fuzz: 'fuzz-tests',
};

/** An audit of dependencies or secrets says nothing about whether the code is right. */
const checksCode = ({ layer, effects }: ValidationRun): boolean =>
  layer !== 'static' || effects.includes('sast') || RULE_CHECKS.some((effect) => effects.includes(effect));

function explanationOf(layer: Layer, facts: Facts): Location | undefined {
  if (layer === 'static') {
    // A linter that repairs what it can still reports the rest.
    const linting = facts.commands
      .runs('fix')
      .find(({ command }) => command.origin === 'guidance' && /lint/.test(command.text));
    return linting?.command.location;
  }
  const concept = IN_PROSE[layer];
  if (!concept) return undefined;
  const { mentions } = lexiconOf(facts.knowledge.vocabularies);
  for (const { path, blocks, kind } of facts.through({ scope: facts.lens.scope }).guidance.documents) {
    const block = kind === 'skill' ? undefined : blocks.find(({ text }) => mentions(concept, text));
    if (block) return { path, line: block.line };
  }
  return undefined;
}

/** Each layer that some command runs. */
export function summarizeLayers(facts: Facts): LayerSummary[] {
  const runs = facts.validation.runs.filter(checksCode);
  // A default suite that has only the end-to-end tests to show is no layer beside them.
  const hasOwnCommand = runs.some(({ layer }) => layer === 'end-to-end');
  const isRepeat = ({ layer, tests }: ValidationRun) =>
    hasOwnCommand && layer === 'unit' && tests?.layer === 'end-to-end';
  const byLayer = groupBy(
    runs.filter((run) => !isRepeat(run)),
    ({ layer }) => layer,
  );
  return ORDER.flatMap((layer) => {
    const group = byLayer.get(layer) ?? [];
    const [run] = group;
    const spelled = group.find(({ command, separate }) => separate && command.origin === 'guidance');
    return run ? { layer, run, described: spelled?.command.location ?? explanationOf(layer, facts) } : [];
  });
}
