import type { Limit } from '../../../model/guards.js';
import type { Writer } from '../formats/additions.js';

function rulesFor(limit: Limit): string[] {
  if (limit.tool === 'shell') {
    const { prefix, flag } = limit;
    return flag ? [`Bash(${prefix} * ${flag})`, `Bash(${prefix} * ${flag} *)`] : [`Bash(${prefix} *)`];
  }
  // A leading slash is the root of the project. A bare name holds in every folder.
  return [limit.tool === 'read' ? `Read(${limit.path})` : `Edit(/${limit.path}${limit.isFolder ? '/**' : ''})`];
}

export const writer: Writer = {
  hasRules: true,
  guard: (limit) =>
    rulesFor(limit).map((item) => ({ path: '.claude/settings.json', keys: ['permissions', limit.decision], item })),
  pointer: (path, files) => [
    files.exists('.claude/CLAUDE.md') && !files.exists('CLAUDE.md')
      ? { path: '.claude/CLAUDE.md', line: `@../${path}` }
      : { path: 'CLAUDE.md', line: `@${path}` },
  ],
};
