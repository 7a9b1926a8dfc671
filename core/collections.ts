/** Orders by code unit, so that output does not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Keeps the first item of each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const firsts = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const inBatches = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** Those with the highest score first, and equals in their order. Each is scored once. */
export function bestFirst<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: scoreOf(item) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** Computes on the first call only. */
export function once<T>(compute: () => T): () => T {
  let cached: { value: T } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}

/** An object whose properties are each computed when first read. */
export function lazily<T extends object>(readers: { [Key in keyof T]-?: () => T[Key] }): T {
  const entries = Object.entries<() => unknown>(readers);
  const properties = entries.map(([key, read]) => [key, { get: once(read), enumerable: true }]);
  return Object.defineProperties({}, Object.fromEntries(properties)) as T;
}

/**
 * As `lazily`, for objects of which there are thousands: it adds members that are computed together when one is first
 * read. A spread copies them like any others.
 */
export function deferring<Late extends object>(...keys: (keyof Late)[]) {
  const LATE = Symbol('late');
  // With the same getters, all such objects keep one shape, which the runtime reads fastest.
  const getterOf = (key: keyof Late) =>
    function (this: { [LATE]: () => Late }) {
      return this[LATE]()[key];
    };
  const properties = keys.map((key) => ({ key, descriptor: { get: getterOf(key), enumerable: true } }));
  return <Early extends object>(early: Early, compute: () => Late): Early & Late => {
    Object.defineProperty(early, LATE, { value: once(compute) });
    for (const { key, descriptor } of properties) Object.defineProperty(early, key, descriptor);
    return early as Early & Late;
  };
}

interface Cache<Key, T> {
  has(key: Key): boolean;
  get(key: Key): T | undefined;
  set(key: Key, value: T): void;
}

/** Computes once for each key. */
export const memoize = <Key, T>(compute: (key: Key) => T): ((key: Key) => T) => cachedIn(new Map<Key, T>(), compute);

/** Computes once for each object, and keeps the result no longer than the object. So it can outlive a scan. */
export const memoizeWeakly = <Key extends object, T>(compute: (key: Key) => T): ((key: Key) => T) =>
  cachedIn(new WeakMap<Key, T>(), compute);

/** As `memoize`, for a function that outlives a scan: it starts over after `most` keys. */
export function memoizeRecent<Key, T>(most: number, compute: (key: Key) => T): (key: Key) => T {
  const cache = new Map<Key, T>();
  return cachedIn(cache, (key) => {
    if (cache.size >= most) cache.clear();
    return compute(key);
  });
}

/** Computes only what `cache` lacks. */
export function cachedIn<Key, T>(cache: Cache<Key, T>, compute: (key: Key) => T): (key: Key) => T {
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined || cache.has(key)) return known as T;
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
