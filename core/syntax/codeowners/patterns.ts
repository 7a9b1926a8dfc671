export type PatternStyle = 'gitignore' | 'glob';

/** Tests one character of a name. `STAR` stands for any run of them. */
type Token = (character: string) => boolean;

const STAR = Symbol('star');
const NAME_PART = /\\.|\[[^\][]{1,64}\]|./gu;

/** Turns a CODEOWNERS pattern into a test of file paths. It never backtracks further than the last wildcard. */
export function compilePattern(pattern: string, style: PatternStyle): (path: string) => boolean {
  const segments = pattern.split('/').filter((segment) => segment !== '');
  const isAnchored = pattern.startsWith('/') || (style === 'gitignore' && segments.length > 1);
  const last = segments.at(-1);
  const steps = [...(isAnchored ? [] : ['**']), ...segments];

  // A trailing `**` needs a file below it. In a glob it is no deeper than `*`.
  if (last === '**') steps.splice(-1, 1, ...(style === 'gitignore' ? ['*', '**'] : ['*']));
  if (pattern.endsWith('/')) steps.push('*', '**');
  // As in gitignore, a name stands for a file or for a whole folder, but `docs/*` stops at direct children.
  else if (style === 'gitignore' && last !== '*') steps.push('**');

  const tests = steps.map((step) => (step === '**' ? STAR : compileName(step)));
  return (path) => matchesSequence(tests, path.split('/'));
}

function compileName(name: string): Token {
  if (!/[*?[\\]/.test(name)) return (candidate) => candidate === name;
  const tokens = (name.match(NAME_PART) ?? []).map(compileCharacter);
  return (candidate) => matchesSequence(tokens, [...candidate]);
}

function compileCharacter(part: string): Token | typeof STAR {
  if (part === '*') return STAR;
  if (part === '?') return () => true;
  if (part.length > 2 && part.startsWith('[')) return compileClass(part.slice(1, -1));
  const literal = part.length > 1 && part.startsWith('\\') ? part.slice(1) : part;
  return (character) => character === literal;
}

function compileClass(body: string): Token {
  const isNegated = /^[!^]/.test(body);
  const ranges = [...body.slice(isNegated ? 1 : 0).matchAll(/(.)(?:-(.))?/gu)];
  return (character) => isNegated !== ranges.some(([, from = '', to = from]) => character >= from && character <= to);
}

function matchesSequence(tokens: readonly (Token | typeof STAR)[], items: readonly string[]): boolean {
  let token = 0;
  let item = 0;
  let retry: { token: number; item: number } | undefined;
  while (item < items.length) {
    const test = tokens[token];
    if (test === STAR) {
      retry = { token: ++token, item };
    } else if (test?.(items[item] ?? '')) {
      token++;
      item++;
    } else if (retry) {
      token = retry.token;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return tokens.slice(token).every((rest) => rest === STAR);
}
