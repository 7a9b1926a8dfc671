import { LIMITS } from '../../limits.js';
import type { Files } from '../../syntax/files.js';

const EMBEDDED_DATA = /;base64,[\w+/=]+/g;

/** The text of a document or a script. One far longer than a person writes is a diagnostic instead. */
export function writtenText(files: Files, path: string): string | undefined {
  const whole = files.text(path);
  if (whole === undefined || whole.length <= LIMITS.lineLength) return whole;
  const text = whole.replace(EMBEDDED_DATA, ';base64,');
  const index = text.split('\n').findIndex((line) => line.length > LIMITS.lineLength);
  if (index === -1 && text.length <= LIMITS.textLength) return text;
  const problem =
    index === -1
      ? { message: `It is over the limit of ${LIMITS.textLength} characters.` }
      : { message: `A line is over the limit of ${LIMITS.lineLength} characters.`, line: index + 1 };
  files.diagnose({ kind: 'unreadable', path, ...problem });
  return undefined;
}
