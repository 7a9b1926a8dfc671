import type { DataNode } from '../../../syntax/data/data-node.js';

const DEEPEST_GROUP = 4;

/** The steps of a list, with each `parallel` group followed by its members. */
export const stepsIn = (list: DataNode, depth = 0): DataNode[] =>
  depth > DEEPEST_GROUP ? [] : list.items().flatMap((step) => [step, ...stepsIn(step.get('parallel'), depth + 1)]);
