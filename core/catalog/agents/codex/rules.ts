// `.codex/rules/*.rules`: Starlark, which is written as Python is.
import { childPath, directoryOf } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { parsePython } from '../../../syntax/python/module.js';
import type { PythonCall, PythonValue } from '../../../syntax/python/types.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import type { AgentSettings, PermissionRule, Unowned } from '../types.js';

const MOST_PREFIXES = 100;
const DECISIONS = new Map<string | undefined, PermissionRule['decision']>([
  ['forbidden', 'deny'],
  ['prompt', 'ask'],
  ['allow', 'allow'],
]);

const patternOf = ({ keywords, args }: PythonCall) => keywords.get('pattern') ?? args[0];
const decisionOf = ({ keywords, args }: PythonCall) => keywords.get('decision') ?? args[1];

/** A list in the place of a word gives alternatives. A pattern that is not all literals gives nothing. */
function prefixesOf(pattern: PythonValue | undefined): string[][] {
  let prefixes: string[][] = pattern?.items?.length ? [[]] : [];
  for (const place of pattern?.items ?? []) {
    const words = (place.items ?? [place]).flatMap(({ string }) => string ?? []);
    prefixes = prefixes.flatMap((prefix) => words.map((word) => [...prefix, word])).slice(0, MOST_PREFIXES);
  }
  return prefixes;
}

function fatalFlaw(call: PythonCall, path: string): Flaw | undefined {
  const at = { subject: 'file', kind: 'rule', location: { path, line: call.line } } as const;
  const decision = decisionOf(call)?.string;
  if (decision !== undefined && !DECISIONS.has(decision)) {
    const effect = `does not start, because \`${excerpt(decision)}\` is no decision.`;
    return { ...at, effect, repair: 'Set `decision` to `forbidden`, `prompt` or `allow`.' };
  }
  if (patternOf(call)?.string === undefined) return undefined;
  const repair = 'Write the pattern as a list of words, such as `["git", "push"]`.';
  return { ...at, effect: 'does not start, because this `pattern` is no list.', repair };
}

/** A later word with a space or a star may be one quoted argument, so only the plain slips count. */
function wordFlaw(words: readonly string[], { decision, location }: Unowned<PermissionRule>): Flaw | undefined {
  const at = { subject: 'permission', location } as const;
  const [first = ''] = words;
  if (/^[\w.-]+ \S/.test(first)) {
    const effect = `takes \`${excerpt(first)}\` for the name of one program, so the rule matches no command.`;
    return { ...at, kind: 'words', effect, repair: 'Give each word of the command as a string of its own.' };
  }
  if (decision === 'allow' || !words.includes('*')) return undefined;
  const effect = 'has no wildcards in rules, so `*` matches only a star.';
  return { ...at, kind: 'wildcard', effect, repair: 'End the pattern before the `*`: a rule matches by prefix.' };
}

function rulesOf(call: PythonCall, path: string): Unowned<PermissionRule>[] {
  const given = decisionOf(call);
  const decision = given ? DECISIONS.get(given.string) : 'allow';
  if (!decision) return [];
  return prefixesOf(patternOf(call)).map((words) => {
    const pattern = words.join(' ');
    const rule = { decision, text: pattern, tool: 'shell', pattern, location: { path, line: call.line } } as const;
    return { ...rule, flaw: wordFlaw(words, rule) };
  });
}

function readFile(files: Files, path: string, folder: string): AgentSettings {
  const calls = parsePython(files.text(path) ?? '').calls.filter(({ name }) => name === 'prefix_rule');
  if (calls.length === 0) return {};
  if (directoryOf(path) !== folder || !path.endsWith('.rules')) {
    if (!/\.(?:rules?|star|starlark)$/.test(path)) return {};
    const effect = `reads only the files \`${folder}/*.rules\`, so these rules stop nothing.`;
    const repair = `Move the rules to a file \`NAME.rules\` directly in ${folder}.`;
    return { flaws: [{ subject: 'file', kind: 'place', location: { path, line: 1 }, effect, repair }] };
  }
  const flaws = calls.flatMap((call) => fatalFlaw(call, path) ?? []);
  return flaws.length > 0 ? { flaws } : { permissions: calls.flatMap((call) => rulesOf(call, path)) };
}

export function readRules(files: Files, directory: string): AgentSettings[] {
  const folder = childPath(directory, '.codex/rules');
  return files.under(folder).map((path) => readFile(files, path, folder));
}
