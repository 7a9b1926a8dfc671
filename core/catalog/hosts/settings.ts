import type { Location } from '../../model/evidence.js';
import type { DataNode } from '../../syntax/data/data-node.js';

/** The places of those settings that are there. */
export const settingsAt = (nodes: readonly DataNode[]): Location[] =>
  nodes.filter((node) => node.exists).map(({ location }) => location);
