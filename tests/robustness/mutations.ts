// Damage to the structure of a valid document, where generators.ts damages text.
import fc from 'fast-check';

/** `JSON.stringify` cannot write the number that parses as infinity. */
const INFINITE = 'INFINITE';

const NUMBERS = [0, -1, 0.5, 7, 1000, 2 ** 53, 1e308, -1e308, 5e-324, INFINITE];
const DATES = [
  '2026-02-31',
  '2026-02-30T10:00:00Z',
  '2026-13-01T00:00:00Z',
  '2026-03-12T25:61:00Z',
  '2026-03-12 10:00:00',
  '0000-01-01T00:00:00+14:00',
  '9999-12-31T23:59:59-12:00',
  '+275760-09-13T00:00:00.000Z',
  'March 12',
  '1',
];
const INHERITED = ['__proto__', 'constructor', 'toString'];
const TEXTS = ['', ' ', 'true', '.', '..', '/', '[', 'a\0b', 'a\nb', '\ud800', 'x'.repeat(5000), ...INHERITED];
const SHAPES = [null, true, false, [], [null], [[]], {}, { toString: 1 }, JSON.parse('{"__proto__":{"polluted":1}}')];
const VALUES = [...NUMBERS, ...DATES, ...TEXTS, ...SHAPES];

const isContainer = (value) => typeof value === 'object' && value !== null;
const typeOf = (value) => (Array.isArray(value) ? 'array' : typeof value);

/** Each key of each map and list, with what holds it. */
const placesIn = (value) =>
  isContainer(value) ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];

const put = (parent, key, value) =>
  Object.defineProperty(parent, key, { value: structuredClone(value), enumerable: true, configurable: true });

function likeOf(value) {
  if (typeof value === 'number') return NUMBERS;
  if (typeof value !== 'string') return SHAPES;
  return /^\d{4}-/.test(value) ? DATES : TEXTS;
}

const pick = (values, choice) => values[choice % values.length];

const CHANGES = {
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
  retype(parent, key, choice) {
    const others = VALUES.filter((value) => typeOf(value) !== typeOf(parent[key]));
    put(parent, key, pick(others, choice));
  },
  // A value of the right type gets past a schema, to the code behind it.
  revalue: (parent, key, choice) => put(parent, key, pick(likeOf(parent[key]), choice)),
  repeat: (parent, key, choice) =>
    put(parent, Array.isArray(parent) ? parent.length : pick(INHERITED, choice), parent[key]),
};

function mutate(sample, edits) {
  const copy = JSON.parse(JSON.stringify(sample));
  for (const { at, change, choice } of edits) {
    const [parent, key] = pick(placesIn(copy), at) ?? [];
    if (parent) CHANGES[change](parent, key, choice);
  }
  return copy;
}

/** Without a bias to small numbers, which would spare the end of a sample. */
const position = fc.noBias(fc.nat(1e6));

/** Copies of a sample with up to `most` changes of the given kinds. */
export function mutated(sample, { changes = [...Object.keys(CHANGES), 'revalue', 'revalue'], most = 3 } = {}) {
  const edit = fc.record({ at: position, change: fc.constantFrom(...changes), choice: position });
  return fc.array(edit, { minLength: 1, maxLength: most }).map((edits) => mutate(sample, edits));
}

export const toJson = (value) => JSON.stringify(value).replaceAll(`"${INFINITE}"`, '1e999');

export const toJsonLines = (values) => values.map((value) => `${toJson(value)}\n`).join('');

/** The sample, mutated and written as text. One in ten is also cut short. */
export const damaged = (sample, write = toJson) =>
  fc.tuple(mutated(sample), position, position).map(([value, chance, end]) => {
    const text = write(value);
    return chance % 10 === 9 ? text.slice(0, end % (text.length + 1)) : text;
  });
