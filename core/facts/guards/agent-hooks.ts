import type { AgentHook, Decision, GuardEvent } from '../../catalog/agents/types.js';
import type { Resolution, Script, ToolRun } from '../../catalog/runners/types.js';
import { unique } from '../../collections.js';
import type { ChainLink, Citable } from '../../model/evidence.js';
import { baseName, childPath, directoryOf, extensionOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { excerpt } from '../../text.js';
import type { ReadContext } from '../types.js';
import { emptyRefusal, meansToRefuse } from './intent.js';
import { type Exit, exitsOf, findDecision } from './refusals.js';
import { locationOf, type Source, type Spot, sourceOfFile, sourceOfScript, textAround } from './source.js';
import type { HookFault } from './types.js';

export interface HookVerdict {
  hook: AgentHook;
  /** Where it refuses, in a way that its agent obeys. */
  refusal?: Citable;
  fault?: HookFault;
  sources: readonly Source[];
}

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
const HOOK_INPUT = /tool_input|toolArgs|hook_event_name|stop_hook_active|hookSpecificOutput/;
const EXISTENCE_TEST = /(?:\[|\btest) (?:! )?-[efxrs] |\bcommand -v\b|\bTest-Path\b/;
const IGNORED_STATUS = /(?:\|\||;) ?(?:true|:|exit 0) ?$/;
const PIPED_TO_LOG = /\| ?(?:tee|head|tail)\b[^|;&]{0,200}$/;
/** Refusals in the words of some agent. */
const ANY_DECISION: readonly Decision[] = [
  { key: 'permissionDecision', values: ['deny', 'block'] },
  { key: 'permission', values: ['deny'] },
  { key: 'decision', values: ['deny'] },
];
/** Checks that report what they find with status 2. */
const FAILS_WITH_TWO = /\b(?:make|gmake|tsc|phpcs|psalm|staticcheck|terraform)\b/;
const MAKE_LAST = /(?:^|&& )make\b[^;|&]*(?:&\d)?$/;

/** Opens a hook's scripts, and tells whether it can refuse and whether it is broken. */
export function judgeHook(hook: AgentHook, context: ReadContext): HookVerdict {
  const { script, guard } = hook;
  if (!script) return { hook, sources: [], refusal: guard && hook.prompt ? { location: hook.location } : undefined };

  const resolution = context.facts.graph.follow(script);
  const missing = missingScript(hook, script, resolution, context.files);
  if (missing || !guard) return { hook, sources: [], fault: missing };

  const sources = [sourceOfScript(script), ...openScripts(script, resolution, context.files)];
  const exits = sources.flatMap(exitsOf);
  const check = resolution.runs.find((run) => run.canFail && context.facts.validation.isReal(run));
  const refusal = findRefusal(guard, script, { sources, exits, check });
  return { hook, sources, refusal, fault: refusal ? undefined : findFault(hook, script, { sources, exits, check }) };
}

interface Opened {
  sources: readonly Source[];
  exits: readonly Exit[];
  /** A test or a rule check whose failure fails the hook. */
  check?: ToolRun;
}

function citeSpot(script: Script, spot: Spot): Citable {
  const location = locationOf(spot);
  const chain: ChainLink[] = [{ ...script.location, text: excerpt(script.text) }];
  if (!spot.source.inline) chain.push({ ...location, text: excerpt(textAround(spot)) });
  return { location, chain };
}

function findRefusal(guard: GuardEvent, script: Script, { sources, exits, check }: Opened): Citable | undefined {
  const printed = guard.decisions.map((decision) => findDecision(sources, decision)).find(Boolean);
  if (printed) return citeSpot(script, printed);
  if (guard.exit === 'none') return undefined;

  // `guard.sh || true` hides the script's status, but not an exit in the command itself.
  const isHidden = IGNORED_STATUS.test(script.text.trim()) || PIPED_TO_LOG.test(script.text);
  const refuses = ({ status }: Exit) => (guard.exit === 'two' ? status === 2 : status > 0);
  const exit = exits.find((found) => refuses(found) && (found.source.inline || !isHidden));
  if (exit) return citeSpot(script, exit);
  return guard.exit === 'non-zero' || MAKE_LAST.test(script.text.trim()) ? check : undefined;
}

function findFault(hook: AgentHook, script: Script, { sources, exits, check }: Opened): HookFault | undefined {
  const { guard } = hook;
  if (guard?.exit !== 'two' || exits.some(({ status }) => status === 2)) return undefined;

  const exit = exits.find((found) => found.status > 0 && meansToRefuse(found, guard.stage));
  if (exit) return { kind: 'exit-status', hook, text: String(exit.status), ...citeSpot(script, exit) };

  const isStrict = guard.decisions.some(({ within }) => within !== undefined);
  const printed = isStrict ? ANY_DECISION.map((decision) => findDecision(sources, decision)).find(Boolean) : undefined;
  if (printed) return { kind: 'output', hook, text: excerpt(textAround(printed), 60), ...citeSpot(script, printed) };

  const announced = guard.stage === 'tool' ? emptyRefusal(sources) : undefined;
  if (announced) return { kind: 'exit-status', hook, text: '0', ...citeSpot(script, announced) };

  const mayExitWithTwo = sources.some(({ lines }) => lines.some((line) => FAILS_WITH_TWO.test(line)));
  if (guard.stage !== 'tool' || !check || mayExitWithTwo || FAILS_WITH_TWO.test(check.tool)) return undefined;
  if (check.chain.some(({ text }) => FAILS_WITH_TWO.test(text))) return undefined;
  return { kind: 'failed-check', hook, text: check.tool, location: script.location, chain: check.chain };
}

/** Agents differ, and have changed, in the folder from which they start a hook. */
function placesOf(script: Script, name: string): string[] {
  const folders = [script.directory, directoryOf(script.location.path), ''];
  return unique(folders.flatMap((folder) => joinPath(folder, name) ?? []));
}

function missingScript(
  hook: AgentHook,
  script: Script,
  { looseEnds }: Resolution,
  files: Files,
): HookFault | undefined {
  if (EXISTENCE_TEST.test(script.text) || IGNORED_STATUS.test(script.text.trim())) return undefined;
  const mayExist = (path: string) => files.exists(path) || files.isIgnored(path) || files.isOutOfSight(path);
  const end = looseEnds.find(
    ({ kind, name, location }) =>
      location.path === script.location.path &&
      (kind === 'missing-task' || (kind === 'missing-file' && !placesOf(script, name).some(mayExist))),
  );
  return end && { kind: 'missing-script', hook, text: end.name, location: script.location };
}

/** The scripts that the command names, those further on that were written as hooks, and the helpers of both. */
function openScripts(script: Script, resolution: Resolution, files: Files): Source[] {
  const isCode = (path: string) => files.isFile(path) && CODE_EXTENSIONS.includes(extensionOf(path));
  const words = script.text.replaceAll('\\', '/').match(WORD) ?? [];
  const spellings = words.flatMap((word) => [word, `${word}/main.go`, `${word.replaceAll('.', '/')}.py`]);
  const named = spellings.flatMap((word) => placesOf(script, word)).filter(isCode);
  const further = resolution.scripts.filter(
    (path) => script.text.includes(baseName(path)) || HOOK_INPUT.test(files.text(path) ?? ''),
  );
  const open = (paths: readonly string[]) => unique(paths).flatMap((path) => sourceOfFile(files, path) ?? []);

  const direct = open([...named, ...further]);
  const helpers = direct.flatMap(helperCandidates).filter(isCode);
  return [...direct, ...open(helpers.filter((path) => !direct.some((source) => source.path === path)))];
}

/** The paths that a script's imports could mean. */
function helperCandidates({ path, lines }: Source): string[] {
  const folder = directoryOf(path);
  const extension = extensionOf(path);
  const words = lines.filter((line) => IMPORT_LINE.test(line)).flatMap((line) => line.match(WORD) ?? []);
  return unique(words).flatMap((word) => {
    const relative = joinPath(folder, word.slice(word.startsWith('.') ? 0 : word.indexOf('/') + 1));
    const asModule = childPath(folder, `${word.replaceAll('.', '/')}${extension}`);
    return relative ? [relative, relative + extension, relative.replace(/\.js$/, '.ts'), asModule] : [];
  });
}
