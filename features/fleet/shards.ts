import { sha256 } from '../../core/digest.js';
import type { Shard } from '../../core/model/overview.js';

/** Only its own name places a repository, so one that is created between two jobs moves no other. */
export function isInShard(name: string, { index, count }: Shard): boolean {
  return Number.parseInt(sha256(name, 8), 16) % count === index - 1;
}
