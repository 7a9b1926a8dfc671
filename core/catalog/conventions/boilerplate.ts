// Passages that a tool writes into the agent files of every project that uses it.

const TOOLS = [
  ...['laravel-boost', 'nextjs-agent', 'next-agents-md', 'nx configuration', 'usage-rules', 'openspec', 'speckit'],
  ...['beads', 'gitnexus', 'backlog\\.md', 'convex-ai', 'vite plus', 'trigger\\.dev', 'turborepo-agent', 'byterover'],
].join('|');
const MARK = new RegExp(`^(?:<!--[\\w :-]{0,20}?|</?)(?:${TOOLS})[^\\n>]{0,120}>[ \\t]*$`, 'i');
const CLOSES = /^<\/|\bend\b/i;

/** The first and last line of each, from 1. A mark that is never closed opens none. */
export function boilerplateIn(text: string): [from: number, to: number][] {
  const passages: [number, number][] = [];
  let start: number | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (!line.startsWith('<') || !MARK.test(line)) continue;
    if (!CLOSES.test(line)) start ??= index + 1;
    else if (start !== undefined) {
      passages.push([start, index + 1]);
      start = undefined;
    }
  }
  return passages;
}

const FILLER = /\blorem ipsum\b|\bdolor sit amet\b|^\W*(?:todo|tbd|tba|wip|placeholder|coming soon)\W*$/i;

/** Words that only hold the place of a text that was never written. */
export const isFiller = (text: string): boolean => FILLER.test(text.replace(/`[^`]*`/g, ''));
