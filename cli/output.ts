import { resolve } from 'node:path';
import type { Registry } from '../core/engine/registry.js';
import { UsageError } from '../core/errors.js';
import type { FormatContext } from '../core/model/report.js';
import { maskSecrets } from '../core/secrets/mask.js';
import { spellingHint } from '../core/spelling.js';
import { logSafe } from '../formatters/text/plain.js';
import { checkDestination, writeNamedFile } from './destination.js';
import type { OutputFlags } from './flags.js';
import { print } from './streams.js';

type Format<Document> = (document: Document, context: FormatContext) => string;

const COLUMNS = { usual: 100, least: 60, most: 120 };

/**
 * Checks the output flags before any work is done, and gives the function that writes the result.
 * The format `stylish` goes to standard output when nothing else does and `--output` is not given.
 * `paths` are the folders that the command looks at.
 */
export function planOutput<Document>(
  flags: OutputFlags & { root?: string },
  paths: readonly (string | undefined)[],
  formats: Readonly<Record<string, Format<Document>>>,
  registry?: Registry,
): (document: Document, more?: Pick<FormatContext, 'repository' | 'history'>) => void {
  const scanned = paths.map((path) => flags.root ?? path ?? '.');
  const asked = [...(flags.format ?? []), ...(flags.json ? ['json'] : [])];
  const requests = asked.some((request) => !request.includes(':')) ? asked : [...asked, 'stylish'];
  const outputs = [...new Set(requests)].map((request) => {
    const [name = '', ...fileParts] = request.split(':');
    const format = Object.hasOwn(formats, name) ? formats[name] : undefined;
    if (!format) throw new UsageError(`There is no format "${name}".${spellingHint(name, Object.keys(formats))}`);
    const file = fileParts.length > 0 ? fileParts.join(':') : flags.output;
    if (file === '') throw new UsageError(`The file name for the format "${name}" is empty.`);
    if (file !== undefined) checkDestination(file, scanned);
    return { format, file };
  });
  if (new Set(outputs.map(({ file }) => file && resolve(file))).size < outputs.length) {
    throw new UsageError(
      'Two formats would go to the same place. Give each a file, as in --format sarif:results.sarif.',
    );
  }

  const context = { ...plainContext(registry), verbose: flags.verbose === true };
  return (document, more) => {
    for (const { format, file } of outputs) {
      const text = format(document, { ...context, ...(file === undefined && appearance()), ...more });
      if (file === undefined) print(text);
      else writeNamedFile(file, text, scanned);
    }
  };
}

/** For output that goes to no terminal. */
export function plainContext(registry?: Registry): FormatContext {
  const rules = new Map([...(registry?.rules ?? [])].map(([id, { meta }]) => [id, meta]));
  return { rules, color: false, columns: COLUMNS.usual, verbose: false };
}

function appearance(): Pick<FormatContext, 'color' | 'columns'> | undefined {
  if (!process.stdout.isTTY) return undefined;
  return {
    color: !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    columns: Math.min(Math.max(process.stdout.columns || COLUMNS.usual, COLUMNS.least), COLUMNS.most),
  };
}

/** Tells the user something that is no part of the report. */
export function notify(message: string): void {
  process.stderr.write(`fluency-lint: ${logSafe(maskSecrets(message))}\n`);
}

/** Says why a gate failed, and sets exit code 1 if it did. */
export function failFor(reasons: readonly string[]): void {
  for (const reason of reasons) notify(reason);
  if (reasons.length > 0) process.exitCode ||= 1;
}
