const USUAL_BASES = ['main', 'master', 'trunk'];
const OTHER_BASES = ['develop', 'development', 'dev', 'canary', 'next'];
const BASE_NAME = new RegExp(`(?<![\\w.-])(?:${[...USUAL_BASES, ...OTHER_BASES].join('|')})(?![\\w.-])`, 'g');

export const isBaseName = (name: string): boolean => USUAL_BASES.includes(name) || OTHER_BASES.includes(name);

/** A repository has one of the usual bases, so another of them is what it, or its template, was once called. */
export const isRenamedBase = (name: string, base: string): boolean =>
  name !== base && USUAL_BASES.includes(name) && USUAL_BASES.includes(base);

/** What the base branch may be called, going by the words of a pipeline. */
export function baseBranchesIn(text: string): [string, ...string[]] {
  const words = new Set(text.match(BASE_NAME));
  const usual = USUAL_BASES.filter((name) => words.has(name));
  const [first = 'main', ...rest] = usual.length > 0 ? usual : OTHER_BASES.filter((name) => words.has(name));
  return [first, ...rest];
}
