import type { Placement } from '../../core/facts/impact/types.js';
import type { Confidence } from '../../core/model/experience.js';
import { roundTo } from '../../core/numbers.js';
import { countOf } from '../../core/text.js';

const LEAST = { medium: 0.3, high: 0.7 };
/** From here on, the files that were found are taken to be the change. */
const TRUSTED = 0.5;

const REASONS: Record<Confidence['level'], string> = {
  high: 'Telling words of the task meet in a few files.',
  medium: 'The task fits these files, but others fit too, or some of its words are unknown.',
  low: 'The task is weakly grounded: little ties it to these files. Name a file, a function or a feature.',
};

export const CERTAIN_OF_DIFF: Confidence = { value: 1, level: 'high', reach: 'local', reason: 'These files changed.' };

export function confidenceOf({ files, grounding, reach }: Placement): Confidence {
  if (files.length === 0) {
    const reason = 'The task is ungrounded: it matches no source file. Name a file, a function or a feature.';
    return { value: 0, level: 'low', reach, reason };
  }
  const taken = countOf(files.filter(({ score }) => score === 100).length, 'source file');
  if (reach === 'repository') {
    const reason = `The task reaches the whole repository (${taken}), so no short list holds it. Split it into steps.`;
    return { value: 0, level: 'low', reach, reason };
  }
  const value = roundTo(grounding, 2);
  const level = (['high', 'medium'] as const).find((name) => value >= LEAST[name]) ?? 'low';
  return { value, level, reach, reason: reach === 'wide' ? `The task sweeps over ${taken}.` : REASONS[level] };
}

/** The share of its cheapness that a change keeps. With low confidence it is too little for a good score. */
export const creditFor = (confidence: number): number => Math.min(1, confidence / TRUSTED) ** 2;
