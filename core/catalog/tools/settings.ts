// Opens a tool's configuration, to tell what it really checks here.

import { ancestry, childPath, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { flagValues } from './arguments.js';
import { type ConfiguredChecks, list } from './rows.js';
import type { Effect, Invocation } from './types.js';

/** The files with one of the names in the working directory or above it, nearest first. */
export function findUpwards({ directory }: Invocation, files: Files, names: readonly string[]): string[] {
  return ancestry(directory).flatMap((folder) => names.map((name) => childPath(folder, name)).filter(files.isFile));
}

export function configOf(call: Invocation, files: Files, names: readonly string[]): string | undefined {
  const named = flagValues(call, '--config', '-c').flatMap((path) => joinPath(call.directory, path) ?? []);
  return named.find(files.isFile) ?? findUpwards(call, files, names)[0];
}

/** A file's lines, less those that are only a comment. */
export function activeLines(files: Files, path: string | undefined): string[] {
  const text = path === undefined ? '' : (files.text(path) ?? '');
  return text.split('\n').filter((line) => !/^(?:#|\/\/|\*|\/\*)/.test(line.trimStart()));
}

const TURNED_OFF = /^[\w/-]{0,60}["']?\s{0,4}[:=]\s{0,40}(?:\[\s{0,40})?["']?(?:off|false|0)\b/;

const turnsOn = (text: string, word: string): boolean =>
  text
    .split(word)
    .slice(1)
    .some((rest) => !TURNED_OFF.test(rest));

/** Checks that show as a plugin's or a rule's name that is not turned off. */
export function byMarkers(names: string, markers: readonly [Effect, string][]): ConfiguredChecks {
  return (call, files) => {
    const text = activeLines(files, configOf(call, files, list(names))).join('\n');
    return markers.filter(([, words]) => list(words).some((word) => turnsOn(text, word))).map(([effect]) => effect);
  };
}

/** One file name for each ending, with commas between them. */
export const variants = (stem: string, endings: string): string =>
  list(endings)
    .map((ending) => `${stem}.${ending}`)
    .join(',');

/** The usual names of the settings of a tool from npm. */
export const rc = (name: string): string =>
  [
    `.${name}rc`,
    variants(`.${name}rc`, 'json, yml, yaml, js, cjs, mjs'),
    variants(`${name}.config`, 'js, cjs, mjs, ts, mts'),
  ].join(',');
