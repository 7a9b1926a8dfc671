// Whether a guard stands in the way of anything: a risky operation, secrets, or a command or path of this repository.

import type { Guard, OpenedHook, PermissionRule } from '../../../core/unstable.js';
import {
  baseName,
  defineAnalysis,
  type Facts,
  HOOK_PLUMBING,
  isInertCall,
  isRiskyTool,
  joinPath,
  namesRisk,
  namesSecret,
  RISKY_CALLS,
  UTILITIES,
  WHOLE,
  wordsOf,
} from '../../../core/unstable.js';

const WORD = /[\w.@/-]+/g;
const MESSAGE = /\b(?:echo|printf?|console\.\w+)\b[ (]{1,4}f?(["'])[^"'$`]*\1/g;

/** The programs that the repository's tasks, jobs and hooks call, and its scripts. */
const programsOf = defineAnalysis('programs in use', ({ commands, projects }) => {
  const called = commands.all
    .filter(({ origin }) => origin !== 'guidance' && origin !== 'agent-hook')
    .flatMap(({ text, runs, scripts }) => [
      ...wordsOf(text).slice(0, 1),
      ...runs.filter((run) => !isInertCall(run)).flatMap(({ argv }) => argv.slice(0, 1)),
      ...scripts,
    ]);
  return new Set([...called, ...projects.all.map(({ tool }) => tool)].map(baseName));
});

/** Whether a path or a glob can stand for something that is here, ignored, or outside the repository. */
function mayNamePath(pattern: string, directory: string, { files }: Facts): boolean {
  if (/^(?:~|\/\/|\.\.|\$)|^\/(?:etc|home|root|usr|var|tmp|Users)\b|[{[(|\\]/.test(pattern)) return true;
  const relative = pattern.replace(/^\.?\//, '');
  const path = joinPath(directory, relative.replace(/\*+/g, 'x')) ?? '';
  if (files.isIgnored(path) || files.isOutOfSight(path)) return true;
  const pieces = relative.split(/[*?]+/).map((piece) => piece.replace(/^\/|\/$/g, ''));
  return files.all.some((file) => pieces.every((piece) => file.includes(piece)));
}

function coversCommand({ pattern = '', location, directory }: PermissionRule, facts: Facts): boolean {
  const words: string[] = pattern.match(WORD) ?? [];
  const [program, ...rest] = words;
  if (program === undefined || namesRisk(pattern)) return true;
  const { runs, looseEnds, tasks, scripts } = facts.graph.follow({ text: words.join(' '), location, directory });
  const missing = looseEnds.find(({ kind }) => kind !== 'opaque');
  // `npm run db:*` is the start of several names.
  if (missing) return facts.graph.tasks.some(({ name }) => name.startsWith(missing.name));
  if (tasks.length + scripts.length > 0 || runs.some(({ effects }) => effects.length > 0)) return true;
  if (words.some((word) => /[./]/.test(word) && mayNamePath(word, directory, facts))) return true;
  if (runs.length > 0 && runs.every(isInertCall)) return false;
  const hasKnownStart = UTILITIES.has(program) || programsOf(facts.through(WHOLE)).has(baseName(program));
  return hasKnownStart || (pattern.startsWith('*') && rest.length === 0 && program.startsWith('-'));
}

function ruleCovers(rule: PermissionRule, facts: Facts): boolean {
  const { tool, pattern, text, directory } = rule;
  if (tool === 'other') return isRiskyTool(text) || facts.agents.mcpServers.some(({ name }) => text.includes(name));
  if (pattern === undefined) return true;
  return tool === 'shell' ? coversCommand(rule, facts) : namesSecret(pattern) || mayNamePath(pattern, directory, facts);
}

/** A hook is shown to cover nothing only when its code names nothing of worth, and it lets the worst calls through. */
function hookCovers({ hook, sources, check, unread }: OpenedHook, facts: Facts): boolean {
  if (hook.guard?.stage !== 'tool' || hook.scoped || hook.directory !== '' || check || unread) return true;
  const { files, guards, projects } = facts;
  const scripts = sources.filter(({ inline }) => !inline);
  const lines = [
    hook.matcher?.text ?? '',
    ...(scripts.length > 0 ? scripts : sources).flatMap((source) => source.lines),
  ];
  const code = lines
    .map((line) =>
      line
        .replace(HOOK_PLUMBING, '')
        .replace(MESSAGE, '')
        .replace(/\\[bsw]/g, ' '),
    )
    .join('\n');
  const programs = programsOf(facts.through(WHOLE));
  // Hooks are given absolute paths, so they match a folder as `*/name/*`.
  const isFolder = (word: string) => files.isDirectory(joinPath('', word.replace(/^\/(?=.+\/$)/, '')) || '-');
  const isHere = (word: string) =>
    (programs.has(word) && !UTILITIES.has(word)) || files.hasName(word) || isFolder(word);
  if (namesRisk(code) || (code.replaceAll('\\', '').match(WORD) ?? []).some(isHere)) return true;
  const path = projects.sourceFiles[0] ?? 'file';
  const calls = RISKY_CALLS.map((command) => ({ tool: 'shell', command }) as const);
  const rulings = [...calls, { tool: 'edit', path } as const, { tool: 'read', path } as const].map((action) =>
    guards.decide(hook.agent, action),
  );
  return rulings.some(({ decision }) => decision !== 'allow');
}

export function coversSomething({ rule, hook }: Guard, facts: Facts): boolean {
  if (rule) return ruleCovers(rule, facts);
  return hook ? hookCovers(hook, facts) : true;
}
