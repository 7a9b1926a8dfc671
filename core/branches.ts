const USUAL_BASES = ['main', 'master', 'trunk'];
const OTHER_BASES = ['develop', 'development', 'dev', 'canary', 'next'];

export const isBaseName = (name: string): boolean => USUAL_BASES.includes(name) || OTHER_BASES.includes(name);

/** What the base branch may be called, going by the words of a pipeline. */
export function baseBranchesIn(text: string): [string, ...string[]] {
  const words = new Set(text.split(/[^\w.-]+/));
  const usual = USUAL_BASES.filter((name) => words.has(name));
  const [first = 'main', ...rest] = usual.length > 0 ? usual : OTHER_BASES.filter((name) => words.has(name));
  return [first, ...rest];
}
