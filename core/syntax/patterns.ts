// Patterns that a repository supplies, which must not take long to match.

const MOST_REPEATS = 8;
const NESTED_REPEAT = /[*+}]\)[*+{]/;

export const repeatsTooOften = (pattern: string): boolean => pattern.split(/[*+?{]/).length - 1 > MOST_REPEATS;

/** Tests a pattern written as `/source/flags`. Undefined when it is broken, or could take long. */
export function matchesRegex(text: string, literal: string): boolean | undefined {
  const end = literal.lastIndexOf('/');
  const source = literal.startsWith('/') && end > 0 ? literal.slice(1, end) : literal;
  if (repeatsTooOften(source) || NESTED_REPEAT.test(source) || text.length > 24) return undefined;
  try {
    return new RegExp(source, literal.slice(end + 1) === 'i' ? 'i' : '').test(text);
  } catch {
    return undefined;
  }
}
