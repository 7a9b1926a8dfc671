import { createReadStream } from 'node:fs';
import { Decompress } from 'fzstd';

/** A longer line holds an image or a dump of output, and parsing it would take several times its size. */
export const LONGEST_LINE = 2 * 1024 * 1024;

const NEWLINE = 10;
/** Small, because a few compressed bytes can stand for a whole block. */
const COMPRESSED_CHUNK = 4096;

/** Calls `onLine` for each line of a file, with undefined for one that is too long. */
export async function readLines(file: string, onLine: (text: string | undefined) => void): Promise<void> {
  let pieces: Buffer[] = [];
  let length = 0;

  function keep(piece: Buffer): void {
    length += piece.length;
    if (length > LONGEST_LINE) pieces = [];
    else pieces.push(piece);
  }

  function endLine(): void {
    onLine(length > LONGEST_LINE ? undefined : (pieces.length === 1 ? pieces[0] : Buffer.concat(pieces))?.toString());
    pieces = [];
    length = 0;
  }

  function take(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      endLine();
      start = end + 1;
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  }

  if (file.endsWith('.zst')) {
    const decompressor = new Decompress((data) => take(Buffer.from(data)));
    for await (const chunk of createReadStream(file, { highWaterMark: COMPRESSED_CHUNK })) decompressor.push(chunk);
    decompressor.push(new Uint8Array(), true);
  } else {
    for await (const chunk of createReadStream(file)) take(chunk);
  }
  if (length > 0) endLine();
}
