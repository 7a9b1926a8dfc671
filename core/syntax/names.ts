// Finds names in program text of any language.

const SLOTS = 1 << 16;
/** For no more names than this, a native search for each is quicker than one pass for all. */
const FEW_NAMES = 8;
const LONGEST_LINE = 400;
/** Unlike a comment, a directive or an attribute has no space after its `#`. */
const COMMENT_START = /^\s*(?:#+(?:\s|$)|\/\/|\/\*|\*\s|<!--|--\s)|\s(?:\/\/|#)\s[^"'`]*$/;

const IS_NAME_PART = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

const mix = (hash: number, code: number): number => (hash * 31 + code) & (SLOTS - 1);

/** A name of several words, such as `roundCents` or `MAX_AGE`. A single word is too common to search for. */
export const isCompoundName = (name: string): boolean =>
  name.length > 4 && /^[A-Za-z_]\w*$/.test(name) && /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/.test(name);

export const namesIn = (text: string): string[] => text.match(/\w+/g) ?? [];

/** What the line says before an offset, and from it on. */
export function lineAround(text: string, offset: number): [before: string, after: string] {
  const before = text.slice(Math.max(0, offset - LONGEST_LINE), offset);
  const [after = ''] = text.slice(offset, offset + LONGEST_LINE).split('\n', 1);
  return [before.slice(before.lastIndexOf('\n') + 1), after];
}

export const isInComment = (text: string, offset: number): boolean => COMMENT_START.test(lineAround(text, offset)[0]);

/** The offsets at which a name stands as a whole word, outside comments. */
export function offsetsOf(name: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) {
    const isWhole = !IS_NAME_PART[text.charCodeAt(at - 1)] && !IS_NAME_PART[text.charCodeAt(at + name.length)];
    if (isWhole && !isInComment(text, at)) offsets.push(at);
  }
  return offsets;
}

function inTextOrder(names: Iterable<string>, text: string): string[] {
  const sightings = [...names].flatMap((name) => offsetsOf(name, text).map((offset) => ({ name, offset })));
  return sightings.sort((a, b) => a.offset - b.offset).map(({ name }) => name);
}

/**
 * Gives those of `wanted` that a text holds outside comments. Names may be taken out of the set between calls.
 * One pass serves any number of names, at a fraction of the cost of a pattern.
 */
export function createNameFinder(wanted: ReadonlySet<string>): (text: string) => Set<string> {
  const lengths = new Uint8Array(SLOTS);
  for (const name of wanted) {
    const slot = [...name].reduce((hash, character) => mix(hash, character.charCodeAt(0)), 0);
    lengths[slot] = (lengths[slot] ?? 0) | (1 << (name.length % 8));
  }

  function inOnePass(text: string): Set<string> {
    const found = new Set<string>();
    let [start, hash] = [0, 0];
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0;
      if (code < 128 && IS_NAME_PART[code] === 1) {
        hash = mix(hash, code);
        continue;
      }
      if (index > start && (lengths[hash] ?? 0) & (1 << ((index - start) % 8))) {
        const name = text.slice(start, index);
        if (wanted.has(name) && !found.has(name) && !isInComment(text, start)) found.add(name);
      }
      start = index + 1;
      hash = 0;
    }
    return found;
  }

  return (text) => (wanted.size <= FEW_NAMES ? new Set(inTextOrder(wanted, text)) : inOnePass(text));
}
