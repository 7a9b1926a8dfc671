import { diffMarkdown } from '../../formatters/diff/markdown.js';
import { diffStylish } from '../../formatters/diff/stylish.js';
import { json } from '../../formatters/json.js';
import type { OutputFlags } from '../flags.js';
import { compareRevisions, type DiffRequest } from '../operations/comparison.js';
import { failFor, planOutput } from '../output.js';

export async function runDiff(path: string | undefined, flags: OutputFlags & DiffRequest): Promise<void> {
  const write = planOutput(flags, [path], { stylish: diffStylish, json, markdown: diffMarkdown });
  const { diff } = await compareRevisions({ ...flags, path });
  write(diff);
  failFor(diff.failures);
}
