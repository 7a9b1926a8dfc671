import { HOOK_SIGNS } from '../../catalog/agents/surroundings.js';
import type { GitHook } from '../../catalog/git-hooks/types.js';
import type { Resolution, ToolRun } from '../../catalog/runners/types.js';
import { unique } from '../../collections.js';
import type { Citable } from '../../model/evidence.js';
import { baseName } from '../../paths.js';
import type { ReadContext } from '../types.js';
import { endingsOf } from './exits.js';
import {
  type HookLine,
  type HookSource,
  hookLinesWhere,
  locationOf,
  sourceOfFile,
  sourceOfScript,
  textAround,
} from './source.js';
import type { Guard } from './types.js';

/** The events at which a failure stops the commit or the push. */
const REFUSING_EVENTS = ['pre-commit', 'pre-push', 'pre-merge-commit', 'commit-msg', 'prepare-commit-msg'];
const TEXT_TOOLS = ['git', 'grep', 'egrep', 'rg'];

const READS_BRANCH = /--abbrev-ref|symbolic-ref|--show-current|refs\/heads\/|\bremote_?ref\b/i;
const BASE_BRANCH = /(?<![\w.-]|origin\/|upstream\/)(?:main|master|trunk|develop)(?![\w./-])/;
const ASSIGNED_NAME = /^\s*(?:(?:const|let|readonly|local|export) )?(\w+) ?=(?!=)/;
const COMPARISON = /[ "'\w]==?[= "']|=~|\bgrep\b|\bin\b|includes\(|^[^(]*\)/;
const READS_CHANGE = /\b(?:diff|diff-index|staged_files|ls-files)\b/;
const SECRET_WORD = /api.{0,5}key|secret|passw(?:or)?d/i;
const SEARCH = /\b(?:e?grep|rg|re\.search|re\.compile|match|test)\b|=~|pattern/i;
const MESSAGE = /^\s*(?:echo|printf|print|puts|console\.)/;
/** How far below a test its `exit` may stand. */
const BRANCH_REACH = 10;
const SECRET_REACH = 40;

/** What a git hook refuses: secrets, the base branch, or failing tests. */
export function gitHookGuards(hook: GitHook, context: ReadContext): Guard[] {
  if (!REFUSING_EVENTS.includes(hook.event)) return [];
  const resolution = context.facts.graph.follow(hook.step);
  const runs = resolution.runs.filter(({ canFail, advisory }) => canFail && !advisory);
  const sources = sourcesOf(hook, resolution, context);
  const action = hook.event === 'pre-push' ? 'a push' : 'a commit';

  const found: [string, Citable | undefined][] = [
    ['that holds a secret', runs.find(scansSecrets) ?? citeSpot(secretTest(sources))],
    [
      'to the base branch',
      runs.find((run) => HOOK_SIGNS.branchHooks.includes(programOf(run))) ??
        (hook.refusesBase && { location: hook.refusesBase }) ??
        citeSpot(branchTest(sources)),
    ],
    ['whose tests fail', runs.find((run) => context.facts.validation.testsBehind(run))],
  ];
  return found.flatMap(([what, place]) => {
    if (!place) return [];
    const summary = `The ${hook.event} git hook refuses ${action} ${what}.`;
    const { location, chain, grade } = place;
    return [{ kind: 'git-hook', directory: hook.step.directory, summary, location, chain, grade }];
  });
}

const programOf = ({ argv }: ToolRun) => baseName(argv[0] ?? '');

const scansSecrets = (run: ToolRun) =>
  run.effects.includes('secret-scan') || HOOK_SIGNS.keyHooks.includes(programOf(run));

const citeSpot = (spot: HookLine | undefined) => spot && { location: locationOf(spot) };

/** The hook's scripts, and the settings files in which it calls git or grep itself. */
function sourcesOf({ step }: GitHook, { scripts, runs }: Resolution, { files }: ReadContext): HookSource[] {
  const callers = runs.filter((run) => TEXT_TOOLS.includes(programOf(run))).map(({ location }) => location.path);
  const opened = unique([...scripts, ...callers]).flatMap((path) => sourceOfFile(files, path) ?? []);
  return 'text' in step ? [sourceOfScript(step), ...opened] : opened;
}

/** The first of the spots that a failing exit follows, with no clean exit in between. */
function refusing(source: HookSource, spots: readonly HookLine[], reach: number): HookLine | undefined {
  const exits = spots.length > 0 ? endingsOf(source).exits : [];
  let next = 0;
  return spots.find((spot) => {
    while ((exits[next]?.index ?? Infinity) < spot.index) next++;
    const exit = exits[next];
    return exit !== undefined && exit.status > 0 && exit.index - spot.index <= reach;
  });
}

function branchTest(sources: readonly HookSource[]): HookLine | undefined {
  return sources
    .filter(({ lines }) => lines.some((line) => READS_BRANCH.test(line)))
    .map((source) => {
      const names = new Set(
        source.lines.filter((line) => BASE_BRANCH.test(line)).map((line) => ASSIGNED_NAME.exec(line)?.[1]),
      );
      const namesBase = (line: string) => BASE_BRANCH.test(line) || line.match(/\w+/g)?.some((word) => names.has(word));
      const tests = hookLinesWhere(
        [source],
        (line) => !ASSIGNED_NAME.test(line) && !MESSAGE.test(line) && namesBase(line) === true,
      );
      const equalities = tests.filter((spot) => isEquality(textAround(spot)));
      return refusing(source, equalities, BRANCH_REACH);
    })
    .find(Boolean);
}

/** `[ "$branch" != main ] || exit 1` refuses the base branch too. */
const isEquality = (line: string) =>
  line.includes('!=') ? line.includes('||') && !/\bif\b/.test(line) : COMPARISON.test(line);

function secretTest(sources: readonly HookSource[]): HookLine | undefined {
  const searches = (line: string) =>
    !MESSAGE.test(line) && (HOOK_SIGNS.secretShape.test(line) || (SECRET_WORD.test(line) && SEARCH.test(line)));
  return sources
    .filter(({ lines }) => lines.some((line) => READS_CHANGE.test(line)))
    .map((source) => refusing(source, hookLinesWhere([source], searches), SECRET_REACH))
    .find(Boolean);
}
