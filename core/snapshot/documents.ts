import type { Git } from './git.js';

const DOCUMENTS = ['*.md', '*.mdc', '*.mdx', '*.rst', '*.adoc', '*.txt', '*rules'];
const MOST_PATTERNS = 200;
const SYNTAX = { words: ['-F', '-w'], expressions: ['-E'] };

/** The documents of the index that hold one of the patterns. Undefined when that cannot be told quickly. */
export function documentsWith(git: Git, kind: keyof typeof SYNTAX, patterns: readonly string[]): string[] | undefined {
  if (patterns.length === 0) return [];
  if (patterns.length > MOST_PATTERNS) return undefined;
  const wanted = patterns.flatMap((pattern) => ['-e', pattern]);
  const search = ['grep', '--cached', '--no-textconv', '--no-color', '-I', '-l', '-z', ...SYNTAX[kind], ...wanted];
  return git
    .matches([...search, '--', ...DOCUMENTS])
    ?.split('\0')
    .filter(Boolean);
}
