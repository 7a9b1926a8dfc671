import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Script } from '../../runners/types.js';

/** The shell text of a key that holds one command or a list of them. */
export function scriptsAt(node: DataNode, directory = ''): Script[] {
  return node.items().flatMap((item) => {
    const text = item.string();
    return text === undefined ? [] : [{ text, location: item.textLocation, directory }];
  });
}
