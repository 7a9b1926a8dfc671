import { HOOK_FIELD } from '../../catalog/agents/formats/hooks.js';
import { HOOK_SIGNS } from '../../catalog/agents/surroundings.js';
import type { AgentHook, GuardEvent } from '../../catalog/agents/types.js';
import type { Resolution, Script } from '../../catalog/runners/types.js';
import { unique } from '../../collections.js';
import type { ChainLink, Citable, Location } from '../../model/evidence.js';
import { baseName, childPath, directoryOf, extensionOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { excerpt } from '../../text.js';
import type { ReadContext } from '../types.js';
import { computesDecision, findDecision } from './decisions.js';
import { type HookExit, readExits } from './exits.js';
import { mishapsOf } from './mishaps.js';
import { silentRefusals } from './silence.js';
import { type HookLine, type HookSource, locationOf, sourceOfFile, sourceOfScript, textAround } from './source.js';
import type { OpenedHook } from './types.js';

const WORD = /[\w./@-]+/g;
const CODE_EXTENSIONS = [
  '.sh',
  '.bash',
  '.zsh',
  '.py',
  '.js',
  '.mjs',
  '.cjs',
  '.ts',
  '.mts',
  '.rb',
  '.ps1',
  '.go',
  '.php',
];
const IMPORT_LINE = /\b(?:import|from|require|require_relative|source)\b|^\s*\. /;
const EXISTENCE_TEST = /(?:\[|\btest) (?:! )?-[efxrs] |\bcommand -v\b|\bTest-Path\b/;
const IGNORED_STATUS = /(?:\|\||;) ?(?:true|:|exit 0) ?$/;
const PIPED_TO_LOG = /\| ?(?:tee|head|tail)\b[^|;&]{0,200}$/;

export function openHook(hook: AgentHook, { facts, files, knowledge }: ReadContext): OpenedHook {
  const { script, guard } = hook;
  const closed = { hook, sources: [], exits: [] };
  if (!script) {
    if (!guard) return closed;
    // A model can always say no. What a server answers cannot be seen from here.
    return hook.prompt ? { ...closed, refusal: { location: hook.location } } : { ...closed, unread: hook.location };
  }

  const resolution = facts.graph.follow(script);
  const missing = missingScript(script, resolution, files);
  if (missing) return { ...closed, missing };

  const sources = [sourceOfScript(script), ...openScripts(script, resolution, files)];
  const agent = knowledge.agents.find(({ id }) => id === hook.agent);
  const mishaps = agent ? mishapsOf(script, sources, agent, files) : [];
  if (agent && (guard?.exit === 'two' || guard?.exit === 'from-two')) mishaps.push(...silentRefusals(sources, agent));
  const event = guard ?? hook.unawaited;
  // A hook that fails closed refuses everything when it cannot run, which is no guard either.
  if (!event || mishaps.some(({ skips }) => !skips)) return { ...closed, sources, mishaps };

  const check = resolution.runs.find((run) => run.canFail && facts.validation.isReal(run));
  const { exits, unread } = readExits(sources);
  const skipped = mishaps.flatMap(({ skips = [] }) => skips);
  const isReached = (spot: HookLine) => !skipped.some((place) => isSameLine(place, locationOf(spot)));
  const opened = { hook, sources, exits: exits.filter(isReached), check, mishaps };
  const refusal = findRefusal(event, script, opened, isReached);
  if (!guard) return { ...closed, sources, mishaps, unheard: refusal };
  return { ...opened, refusal, unread: unreadPart(guard, sources, unread, resolution) };
}

const isSameLine = (a: Location, b: Location): boolean => a.path === b.path && a.line === b.line;

function unreadPart(
  guard: GuardEvent,
  sources: readonly HookSource[],
  mayEndOtherwise: HookSource | undefined,
  { scripts, looseEnds }: Resolution,
): Location | undefined {
  const source =
    mayEndOtherwise ?? sources.find((each) => guard.decisions.some(({ key }) => computesDecision([each], key)));
  if (source) return locationOf({ source, index: 0 });
  const closed = scripts.find((path) => !sources.some((each) => each.path === path));
  return closed ? { path: closed, line: 1 } : looseEnds.find(({ kind }) => kind === 'opaque')?.location;
}

/** A line of a hook's scripts, and the command that leads to it. */
export function citeHookLine(script: Script, spot: HookLine): Citable {
  const location = locationOf(spot);
  const chain: ChainLink[] = [{ ...script.location, text: excerpt(script.text) }];
  if (!spot.source.inline) chain.push({ ...location, text: excerpt(textAround(spot)) });
  return { location, chain };
}

function findRefusal(
  guard: GuardEvent,
  script: Script,
  { sources, exits, check }: OpenedHook,
  isReached: (spot: HookLine) => boolean,
): Citable | undefined {
  const printed = guard.decisions.map((decision) => findDecision(sources, decision)).find(Boolean);
  if (printed && isReached(printed)) return citeHookLine(script, printed);
  if (guard.exit === 'none') return undefined;

  // `guard.sh || true` hides the script's status, but not an exit in the command itself.
  const isHidden = IGNORED_STATUS.test(script.text.trim()) || PIPED_TO_LOG.test(script.text);
  const lowest = guard.exit === 'non-zero' ? 1 : 2;
  const refuses = ({ status }: HookExit) => (guard.exit === 'two' ? status === 2 : status >= lowest);
  const exit = exits.find((found) => refuses(found) && (found.source.inline || !isHidden));
  if (exit) return citeHookLine(script, exit);
  return guard.exit === 'non-zero' || HOOK_SIGNS.failsWithTwo.test(script.text.trim()) ? check : undefined;
}

/** Agents differ, and have changed, in the folder from which they start a hook. */
function placesOf(script: Script, name: string): string[] {
  const folders = [script.directory, directoryOf(script.location.path), ''];
  return unique(folders.flatMap((folder) => joinPath(folder, name) ?? []));
}

function missingScript(script: Script, { looseEnds }: Resolution, files: Files): string | undefined {
  if (EXISTENCE_TEST.test(script.text) || IGNORED_STATUS.test(script.text.trim())) return undefined;
  const mayExist = (path: string) => files.exists(path) || files.isIgnored(path) || files.isOutOfSight(path);
  const end = looseEnds.find(
    ({ kind, name, location }) =>
      location.path === script.location.path &&
      (kind === 'missing-task' || (kind === 'missing-file' && !placesOf(script, name).some(mayExist))),
  );
  return end?.name;
}

/** The scripts that the command names, those further on that were written as hooks, and the helpers of both. */
function openScripts(script: Script, resolution: Resolution, files: Files): HookSource[] {
  const isCode = (path: string) => files.isFile(path) && CODE_EXTENSIONS.includes(extensionOf(path));
  const words = script.text.replaceAll('\\', '/').match(WORD) ?? [];
  const spellings = words.flatMap((word) => [word, `${word}/main.go`, `${word.replaceAll('.', '/')}.py`]);
  const named = spellings.flatMap((word) => placesOf(script, word)).filter(isCode);
  const further = resolution.scripts.filter(
    (path) => script.text.includes(baseName(path)) || HOOK_FIELD.test(files.text(path) ?? ''),
  );
  const open = (paths: readonly string[]) => unique(paths).flatMap((path) => sourceOfFile(files, path) ?? []);

  const direct = open([...named, ...further]);
  const helpers = direct.flatMap(helperCandidates).filter(isCode);
  return [...direct, ...open(helpers.filter((path) => !direct.some((source) => source.path === path)))];
}

/** The paths that a script's imports could mean. */
function helperCandidates({ path, lines }: HookSource): string[] {
  const folder = directoryOf(path);
  const extension = extensionOf(path);
  const words = lines.filter((line) => IMPORT_LINE.test(line)).flatMap((line) => line.match(WORD) ?? []);
  return unique(words).flatMap((word) => {
    const relative = joinPath(folder, word.slice(word.startsWith('.') ? 0 : word.indexOf('/') + 1));
    const asModule = childPath(folder, `${word.replaceAll('.', '/')}${extension}`);
    return relative ? [relative, relative + extension, relative.replace(/\.js$/, '.ts'), asModule] : [];
  });
}
