import { isUtf8 } from 'node:buffer';
import type { Fix } from '../../core/model/rule.js';
import { decode, encodingOf } from '../../core/snapshot/decode.js';
import { Refusal } from './refusal.js';

const LINE_END = /\r\n?|\n/;
const ONLY_ASCII = /^\p{ASCII}*$/u;

/** A file as a string of its code units, so that what an edit does not touch keeps its very bytes. */
interface Units {
  text: string;
  /** Other text in the same units. */
  spell(text: string): string;
  toBytes(text: string): Uint8Array;
}

function unitsOf(bytes: Uint8Array, path: string): Units {
  const encoding = encodingOf(bytes);
  if (typeof decode(bytes) !== 'string' || (encoding !== 'utf-8' && bytes.length % 2 === 1)) {
    throw new Refusal(`${path} is not text`);
  }
  if (encoding === 'utf-8') {
    const spell = (text: string) => {
      if (!ONLY_ASCII.test(text) && !isUtf8(bytes)) throw new Refusal(`the encoding of ${path} is not known`);
      return Buffer.from(text).toString('latin1');
    };
    return { text: Buffer.from(bytes).toString('latin1'), spell, toBytes: (text) => Buffer.from(text, 'latin1') };
  }
  const ordered = (buffer: Buffer) => (encoding === 'utf-16be' ? buffer.swap16() : buffer);
  return {
    text: ordered(Buffer.from(bytes)).toString('utf16le'),
    spell: (text) => text,
    toBytes: (text) => ordered(Buffer.from(text, 'utf16le')),
  };
}

/** Applies a fix to a file's bytes, keeping its encoding, byte order mark and line ends. */
export function edit(bytes: Uint8Array, fix: Extract<Fix, { kind: 'replace' | 'append' }>): Uint8Array {
  const { text, spell, toBytes } = unitsOf(bytes, fix.path);
  const lineEnd = LINE_END.exec(text)?.[0] ?? '\n';
  const written = (addition: string) => spell(addition).split(LINE_END).join(lineEnd);
  if (fix.kind === 'append') {
    const isLineOpen = text !== '' && !/[\r\n]$/.test(text);
    return toBytes(text + (isLineOpen ? lineEnd : '') + written(fix.text));
  }

  // Lines stand at the even places, and their ends between them.
  const pieces = text.split(/(\r\n?|\n)/);
  const index = (fix.line - 1) * 2;
  const count = fix.from.split(LINE_END).length * 2 - 1;
  const parts = pieces
    .slice(index, index + count)
    .join('')
    .split(written(fix.from));
  if (fix.from === '' || index < 0 || parts.length !== 2)
    throw new Refusal(`"${fix.from}" is not on line ${fix.line} exactly once`);
  return toBytes(pieces.toSpliced(index, count, parts.join(written(fix.to))).join(''));
}
