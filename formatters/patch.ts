import { isDeepStrictEqual } from 'node:util';
import { structuredPatch } from 'diff';
import { maskLines } from '../core/secrets/lines.js';
import { encodingOf } from '../core/snapshot/decode.js';
import type { FileChange } from '../core/snapshot/overlay.js';
import { logSafe, printable } from './text/plain.js';

/** A line that a CI runner would take for a command. Other lines stay as they are, so that the patch applies. */
const LOG_COMMAND = /^\s*::\w|##(?:vso)?\[|##teamcity/;

const textOf = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes), { ignoreBOM: true }).decode(bytes);

function safeLine(line: string): string {
  const ending = line.endsWith('\r') ? '\r' : '';
  const text = line.slice(0, line.length - ending.length);
  return (LOG_COMMAND.test(text) ? logSafe(text) : text.split('\t').map(printable).join('\t')) + ending;
}

function headerOf({ path, before, executable }: FileChange): string[] {
  if (!before) return [`new file mode ${executable ? '100755' : '100644'}`];
  const modes = executable ? ['old mode 100644', 'new mode 100755'] : [];
  return before.path === path ? modes : [...modes, `rename from ${before.path}`, `rename to ${path}`];
}

const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

const maskedText = (text: string): string => maskLines(text.split('\n')).join('\n');

/** A masked line does not apply, so the context shrinks where that leaves a secret out. */
function hunksOf({ content, before }: FileChange) {
  const [from, to] = [before ? textOf(before.content) : '', textOf(content)];
  const [maskedFrom, maskedTo] = [maskedText(from), maskedText(to)];
  const hunksBetween = (a: string, b: string, context: number) =>
    structuredPatch('', '', a, b, '', '', { context }).hunks;
  const clean = [3, 2, 1].find((context) =>
    isDeepStrictEqual(hunksBetween(from, to, context), hunksBetween(maskedFrom, maskedTo, context)),
  );
  return hunksBetween(maskedFrom, maskedTo, clean ?? 3);
}

function fileLines(change: FileChange): string[] {
  const { path, before } = change;
  const hunks = hunksOf(change);
  return [
    `diff --git a/${before?.path ?? path} b/${path}`,
    ...headerOf(change),
    ...(hunks.length > 0 ? [`--- ${before ? `a/${before.path}` : '/dev/null'}`, `+++ b/${path}`] : []),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
  ];
}

/** The changes as `git diff` shows them. */
export function patch(changes: readonly FileChange[]): string {
  const lines = changes.flatMap(fileLines);
  return lines.map((line) => `${safeLine(line)}\n`).join('');
}
