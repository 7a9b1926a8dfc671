import { childPath, directoryOf, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { flagValues, freeOperandsOf, hasFlag } from '../arguments.js';
import { does } from '../rows.js';
import { findUpwards } from '../settings.js';
import type { Effect, Idleness, Invocation, Tool } from '../types.js';
import { SCRIPT_EXTENSIONS } from './shared.js';

const MOST_TSCONFIGS = 12;

function tsconfigAt(directory: string, target: string, files: Files): string | undefined {
  const path = joinPath(directory, target);
  const candidates = path === undefined ? [] : [path, `${path}.json`, childPath(path, 'tsconfig.json')];
  return candidates.find((candidate) => candidate.endsWith('.json') && files.isFile(candidate));
}

/** Whether a compiler option is on in the project that `tsc` is given, in what it extends or in what it refers to. */
function hasTypeScriptOption(call: Invocation, files: Files, option: string): boolean {
  if (hasFlag(call, `--${option}`)) return true;
  const target = flagValues(call, '-p', '--project', '-b', '--build')[0] ?? freeOperandsOf(call)[0] ?? '.';
  // Given source files, the compiler reads no settings.
  if (/\.[cm]?tsx?$/.test(target)) return false;
  const first = tsconfigAt(call.directory, target, files) ?? findUpwards(call, files, ['tsconfig.json'])[0];
  const queue = new Set(first === undefined ? [] : [first]);
  for (const path of queue) {
    const config = files.json(path);
    const value = config.get('compilerOptions', option).value;
    if (typeof value === 'boolean') return value;
    const bases = config.get('extends').strings();
    // The community's shared bases all turn `strict` on.
    if (option === 'strict' && bases.some((base) => base.startsWith('@tsconfig/') || base.includes('strict')))
      return true;
    const references = config.get('references').items();
    for (const next of [...bases, ...references.flatMap((reference) => reference.get('path').strings())]) {
      const found = tsconfigAt(directoryOf(path), next, files);
      if (found !== undefined && queue.size < MOST_TSCONFIGS) queue.add(found);
    }
  }
  return false;
}

/** Whether it, or anything that it extends, may have an `include`. */
function mayInclude(path: string, files: Files, depth = 0): boolean {
  const config = files.json(path);
  if (config.get('include').exists) return config.get('include').items().length > 0;
  return config
    .get('extends')
    .strings()
    .map((base) => tsconfigAt(directoryOf(path), base, files))
    .some((base) => base === undefined || depth > MOST_TSCONFIGS || mayInclude(base, files, depth + 1));
}

/** Without `--build`, the compiler does not go into the projects that one refers to. */
function idleness(call: Invocation, files: Files): Idleness | undefined {
  if (hasFlag(call, '--noCheck')) return { cause: '`--noCheck` turns the checking of types off', passes: true };
  if (hasFlag(call, '-b', '--build') || call.argv.some((word) => /\$|\.[cm]?[jt]sx?$/.test(word))) return undefined;
  const path = tsconfigAt(call.directory, flagValues(call, '-p', '--project')[0] ?? '.', files);
  const listed = path === undefined ? undefined : files.json(path).get('files').value;
  if (path === undefined || !Array.isArray(listed) || listed.length > 0 || mayInclude(path, files)) return undefined;
  const passes = files.json(path).get('references').exists;
  return { cause: `${path} lists no file${passes ? ', and only `--build` follows its references' : ''}`, passes };
}

const STRICT_OPTIONS = ['strict', 'strictNullChecks', 'noImplicitAny'];

export const typescript: Tool = {
  title: 'TypeScript',
  names: ['tsc', 'tsgo', 'vue-tsc'],
  ecosystem: 'javascript',
  rows: [
    does('build', 'tsc, tsgo, vue-tsc', {
      refine(call, files) {
        if (hasFlag(call, '--clean')) return { effects: ['clean'] };
        if (hasTypeScriptOption(call, files, 'noEmit')) return { effects: ['type-check'] };
        if (hasFlag(call, '--noCheck')) return undefined;
        const isStrict = STRICT_OPTIONS.some((option) => hasTypeScriptOption(call, files, option));
        const strict: Effect[] = isStrict ? ['type-check'] : [];
        return { effects: ['build', ...strict] };
      },
    }),
  ],
  idleness,
  suppression: {
    marker: '@ts-ignore',
    pattern: /\/\/ ?@ts-(?:ignore|nocheck)/,
    blanket: /@ts-/,
    extensions: SCRIPT_EXTENSIONS,
    remedy: 'Replace each `@ts-ignore` with `@ts-expect-error`, which fails once it is no longer needed',
  },
  hkSteps: { tsc: ['tsc --noEmit'] },
};
