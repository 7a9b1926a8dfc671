import type { ReadProblem } from './types.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const SNIFFED_BYTES = 512;

export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (!head.includes(0)) return 'utf-8';

  // UTF-16 without a mark: mostly Latin text has a zero in every second byte.
  const evenZeros = head.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const oddZeros = head.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (evenZeros === 0 && oddZeros > head.length / 4) return 'utf-16le';
  if (oddZeros === 0 && evenZeros > head.length / 4) return 'utf-16be';
  return 'utf-8';
}

/** Text without a byte order mark and with `\n` line ends, however the file was saved. */
export function decode(bytes: Uint8Array): string | ReadProblem {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.slice(0, 8000).includes('\0')) return { problem: 'It holds binary data, not text.' };
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
