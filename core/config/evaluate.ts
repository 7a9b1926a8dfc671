import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, UsageError } from '../errors.js';
import type { CommitCopy } from './commit-copy.js';
import { importModule } from './import-module.js';
import type { Source } from './trust.js';

const firstLine = (text: string): string => text.split('\n')[0] ?? '';

export async function parseSource({ file, label }: Source, content: string): Promise<unknown> {
  if (content.trim() === '') return undefined;
  const { parseData } = await import('./data-loaders.js');
  try {
    return parseData(label, content, extname(file) === '.json' ? '.json' : '.yaml');
  } catch (error) {
    const reason = firstLine(messageOf(error).replace(/^(JSON|YAML) Error in .*\n/, ''));
    throw new UsageError(`${label}: it does not parse: ${reason}`);
  }
}

/** cosmiconfig's loader for modules would run one that throws a second time, through require(). */
export async function runSource({ file, label }: Source, copy?: CommitCopy): Promise<unknown> {
  const run = () => importModule(pathToFileURL(file).href);
  try {
    const module = await (copy ? copy.within(run) : run());
    if (module.default === undefined) throw new Error('it has no default export');
    return module.default;
  } catch (error) {
    const message = messageOf(error);
    const reason = copy ? (copy.withheldIn(message) ?? copy.withoutFolder(message)) : message;
    throw new UsageError(`${label}: it could not be loaded: ${firstLine(reason)}`);
  }
}
