import {
  type Area,
  areaOf,
  type ChainLink,
  defineAnalysis,
  type Facts,
  type Files,
  type Location,
  lineMatching,
} from '../../../core/unstable.js';

/** Something found at a place, with a short sentence that a maintainer can check. */
export interface Sighting {
  location: Location;
  summary: string;
  chain?: readonly ChainLink[];
}

/** An analysis that depends on the scope alone, and so is drawn once for all agents. */
export function defineAreaAnalysis<T>(name: string, conclude: (area: Area) => T): (facts: Facts) => T {
  const analysis = defineAnalysis(name, (facts) => conclude(areaOf(facts)));
  return (facts) => analysis(facts.through({ scope: facts.lens.scope }));
}

/** Where the pattern first matches in a file. */
export function locate(files: Files, path: string, pattern: RegExp | string): Location | undefined {
  const line = lineMatching(files.text(path) ?? '', pattern);
  return line === undefined ? undefined : { path, line };
}

/** The first result that is defined. Later items are not looked at. */
export function firstOf<Item, Result>(
  items: Iterable<Item>,
  attempt: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = attempt(item);
    if (result !== undefined) return result;
  }
  return undefined;
}
