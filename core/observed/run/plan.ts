import type { Resolution, ToolRun } from '../../catalog/runners/types.js';
import type { Effect } from '../../catalog/tools/types.js';
import { unique } from '../../collections.js';
import type { Command } from '../../facts/commands/types.js';
import type { Facts } from '../../facts/types.js';
import { excerpt } from '../../text.js';
import { callOf, createInterpreter, type Meaning } from '../meaning.js';

export interface PlannedCommand extends Meaning {
  text: string;
  directory: string;
}

interface Plan {
  commands: PlannedCommand[];
  /** Why each command that was passed over is not safe to start. */
  refusals: string[];
}

const MOST_COMMANDS = 6;
const MOST_REFUSALS = 5;

/** What a check must not do on the side. */
const CHANGES: readonly Effect[] = [
  'fix',
  'generate',
  'snapshot-update',
  'install',
  'run',
  'reset',
  'migrate',
  'dry-run',
  'agent',
];

/** Programs that the tool table has no need to know, and that start nothing else. */
const HARMLESS = new Set(
  'basename cat cmp cut date diff dirname grep head ls mkdir mktemp pwd sleep sort tail tr uname uniq wc which'.split(
    ' ',
  ),
);
const READING_GIT = ['diff', 'ls-files', 'rev-parse', 'status', 'describe', 'grep', 'log', 'merge-base'];
const NEVER_ENDS = /^--(?:watch(?:All)?|ui|looponfail)(?:=true)?$|^watch$/;
/** One line with no variable, redirection, substitution or placeholder in it. */
const PLAIN_LINE = /^[\w ./:=@,+'"-]+$/;

function isHarmless({ argv: [program = '', subcommand = ''], script }: ToolRun): boolean {
  return !script && (HARMLESS.has(program) || (program === 'git' && READING_GIT.includes(subcommand)));
}

/** Finishes the sentence "It was not run, because it …". */
function objectionTo({ operation, looseEnds, runs, checks }: Meaning): string | undefined {
  if (operation) return `reaches a ${operation} operation`;
  const unknown = runs.find((run) => run.effects.length === 0 && !checks.includes(run) && !isHarmless(run));
  const unresolved = looseEnds[0]?.name ?? (unknown ?? runs.find(({ grade }) => grade === 'declared'))?.tool;
  if (unresolved !== undefined) return `reaches \`${excerpt(unresolved, 40)}\`, which could not be resolved`;
  const changing = runs.find(({ effects }) => effects.some((effect) => CHANGES.includes(effect)));
  if (changing) return `runs ${changing.tool}, which does more than check`;
  return runs.some(({ argv }) => argv.some((word) => NEVER_ENDS.test(word))) ? 'keeps watching for changes' : undefined;
}

/** It goes through a task or a script of the repository. */
const isOwn = ({ tasks, scripts }: Resolution): boolean => tasks.length + scripts.length > 0;

/** Quick checks first, then the default tests. A hook or an example of one test is no command to type as it stands. */
function candidatesOf({ validation }: Facts): Command[] {
  const focused = new Set(validation.focused);
  const suites = validation.runs.filter((run) => run.local && run.layer === 'unit');
  const runs = [...validation.quick, ...suites].filter((run) => !focused.has(run) && run.grade !== 'declared');
  const isTyped = ({ origin, text }: Command) => !origin.endsWith('-hook') && PLAIN_LINE.test(text);
  const commands = unique(runs.map(({ command }) => command)).filter(isTyped);
  // A step of CI or a line of a guide may rely on what came before it.
  const rankOf = (command: Command) =>
    [command.task, isOwn(command), command.origin === 'manifest', true].findIndex(Boolean);
  return commands.sort((a, b) => rankOf(a) - rankOf(b));
}

/** An audit of dependencies waits for a service elsewhere, and a build that also checks types is still a build. */
const isSlow = ({ layers, runs, checks }: Meaning): boolean =>
  layers.some((layer) => layer !== 'static' && layer !== 'unit') ||
  runs.some(({ effects }) => effects.includes('dependency-audit')) ||
  (!layers.includes('unit') && runs.some((run) => run.effects.includes('build') && !checks.includes(run)));

const purposeOf = ({ tool, directory }: ToolRun): string => callOf({ argv: [tool], directory });

export interface PlanRequest {
  whole: Facts;
  scoped: Facts;
  /** The commands that the configuration names. They are run as they stand, in place of any choice. */
  named?: readonly string[];
}

export function planRun({ whole, scoped, named }: PlanRequest): Plan {
  const interpret = createInterpreter(whole);
  const plan = (text: string, directory: string) => ({ ...interpret(text, directory), text, directory });
  if (named) return { commands: unique(named).map((text) => plan(text, '')), refusals: [] };

  const commands: PlannedCommand[] = [];
  const refusals = new Set<string>();
  const covered = new Set<string>();
  const layersWithTask = new Set<string>();
  for (const { text, directory } of candidatesOf(scoped)) {
    if (commands.length === MOST_COMMANDS) break;
    const command = plan(text, directory);
    // Where a task runs a layer, the bare tool may lack what the task sets up.
    const isBypass = !isOwn(command) && command.layers.some((layer) => layersWithTask.has(layer));
    const adds = command.checks.some((run) => run.canFail && !covered.has(purposeOf(run)));
    if (!adds || isBypass || isSlow(command)) continue;
    for (const layer of isOwn(command) ? command.layers : []) layersWithTask.add(layer);
    const objection = objectionTo(command);
    if (objection) refusals.add(`\`${excerpt(text, 60)}\` was not run, because it ${objection}.`);
    else commands.push(command);
    for (const run of objection ? [] : command.checks) covered.add(purposeOf(run));
  }
  return { commands, refusals: [...refusals].slice(0, MOST_REFUSALS) };
}
