import { baseName, directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { cached } from '../runners/support.js';

/** `^api/`, or `^packages/(api|web)/`. The pattern is read and never run, since it could take any time. */
const ANCHORED = /^\^([\w./-]*)(?:\((?:\?:)?([\w./|-]+)\)(\/?))?/;

function foldersOf(pattern: string): string[] {
  const [whole = '', start = '', choices = '', end = ''] = ANCHORED.exec(pattern) ?? [];
  const rest = pattern.slice(whole.length);
  if (whole === '' || /^[?*]|\|\^/.test(rest) || (rest.includes('|') && !rest.includes('('))) return [];
  return choices.split('|').map((choice) => directoryOf(start + choice + end));
}

/** The folders that the `files` of a pre-commit hook keep it to, by each line that a chain can pass it on. */
export const hookFoldersIn = cached((files: Files, path: string) => {
  const byLine = new Map<number, string[]>();
  if (!baseName(path).startsWith('.pre-commit-config.')) return byLine;
  const repositories = files.yaml(path).get('repos').items();
  for (const hook of repositories.flatMap((repository) => repository.get('hooks').items())) {
    const folders = foldersOf(hook.get('files').string() ?? '').map(
      (folder) => joinPath(directoryOf(path), folder) ?? '',
    );
    const entry = hook.get('entry');
    for (const { line } of [hook.location, ...(entry.exists ? [entry.textLocation] : [])]) byLine.set(line, folders);
  }
  return byLine;
});
