const LEADING_NAME = /^\w+/;
const ANCHORED_NAME = /^\^(\w+)\$$/;
/** What follows a tool's name in a permission rule. As a regular expression, it asks for text that no name has. */
const RULE_ARGUMENT = [/^\((?:\*|[a-z/]|\.\/|\.\w)/, /^:\*?[\w./]/];
const FOREIGN_NAMES = 'bash shell terminal command runcommand runshellcommand editfile writefile readfile'.split(' ');
const EXPRESSION = /^[\w.]+ (?:==|matches) /;

/**
 * Whether a matcher certainly picks no tool. An unknown name may be a new tool, so only known slips count. The matcher
 * is never run, because a regular expression from a repository could take any time.
 */
export function matchesNothing(matcher: string, tools: readonly string[], mistaken: readonly string[] = []): boolean {
  return alternativesOf(matcher).every((written) => {
    const alternative = ANCHORED_NAME.exec(written)?.[1] ?? written;
    if (EXPRESSION.test(alternative)) return true;
    const name = LEADING_NAME.exec(alternative)?.[0] ?? '';
    const rest = alternative.slice(name.length);
    if (rest === '') return mistaken.includes(name) || isSlip(name, tools);
    const isOptional = /\)[?*]$/.test(rest);
    return tools.includes(name) && !isOptional && RULE_ARGUMENT.some((pattern) => pattern.test(rest));
  });
}

/** A tool's name in other letter case or with two letters swapped, or what people and other agents call it. */
function isSlip(name: string, tools: readonly string[]): boolean {
  if (tools.some((tool) => tool === name || tool.split('_').includes(name))) return false;
  const lettersOf = (word: string) => [...word.toLowerCase()].sort().join('');
  const plain = name.replace(/_?tool$/i, '');
  return (
    FOREIGN_NAMES.includes(name.toLowerCase().replaceAll('_', '')) ||
    tools.some((tool) => lettersOf(tool) === lettersOf(plain))
  );
}

function alternativesOf(matcher: string): string[] {
  const alternatives: string[] = [];
  let depth = 0;
  let start = 0;
  for (let index = 0; index < matcher.length; index++) {
    if (matcher[index] === '(') depth++;
    if (matcher[index] === ')') depth--;
    if (matcher[index] !== '|' || depth > 0) continue;
    alternatives.push(matcher.slice(start, index));
    start = index + 1;
  }
  return [...alternatives, matcher.slice(start)].map((alternative) => alternative.trim());
}
