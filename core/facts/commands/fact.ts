import { stepAt } from '../../catalog/ci/step-at.js';
import type { CommandGraph, Resolution, Step } from '../../catalog/runners/types.js';
import { deferring, memoize, memoizeWeakly, once } from '../../collections.js';
import { ancestry, overlaps } from '../../paths.js';
import { type Coverage, coverageOf } from '../scope/coverage.js';
import type { FactDefinition, Facts, ReadContext } from '../types.js';
import { type Entry, entriesOf, spelledEntry } from './entries.js';
import { createIdleReader } from './idle-runs.js';
import type { Command, CommandRun, Commands } from './types.js';

const DOCUMENTATION_FOLDER = /^(?:docs?|documentation|website)(?:\/|$)/;

/** Whether work in a folder serves only the documentation site, a side project or an example. */
function createSideTest({ projects, files }: Facts): (directory: string) => boolean {
  return memoize((directory: string) => {
    if (directory === '') return false;
    const inside = `${directory}/-`;
    const owner = projects.owning(inside);
    if (!files.isOwn(inside)) return files.isDirectory(directory);
    return owner && owner.directory !== '' ? owner.side : DOCUMENTATION_FOLDER.test(directory);
  });
}

const effectiveRunsOf = (all: readonly Command[], isSide: (directory: string) => boolean): CommandRun[] =>
  all.flatMap((command) =>
    command.runs
      .filter((run) => !command.side && run.effects.length > 0 && !isSide(run.directory))
      .map((run) => ({ command, local: command.local, preMerge: command.preMerge, ...run })),
  );

function commandsOf(all: readonly Command[], isSide: (directory: string) => boolean): Commands {
  const effective = once(() => effectiveRunsOf(all, isSide));
  const runsWith = memoize((key: string) => {
    const wanted = key.split(' ');
    return effective().filter((run) => run.effects.some((effect) => wanted.includes(effect)));
  });
  return { all, runs: (...effects) => runsWith(effects.join(' ')) };
}

/** Another agent's own guidance and hooks are hidden from it. */
export const isSeenBy = (agent: string, { agents }: Command): boolean => agents?.includes(agent) ?? true;

const isAside = ({ runs, directory }: Pick<Command, 'runs' | 'directory'>, isSide: (directory: string) => boolean) => {
  const effective = runs.filter((run) => run.effects.length > 0);
  return effective.length > 0 ? effective.every((run) => isSide(run.directory)) : isSide(directory);
};

/** The command as a scope sees it: without what it runs for sibling packages. */
function within(command: Command, scope: string, covers: Coverage): Command[] {
  const { job, location } = command;
  const step = stepAt(job, location);
  if (!covers.route(job?.route) || !covers.route(step?.route)) return [];
  const runs = command.runs.filter(covers.run);
  const isRelevant = command.runs.length > 0 ? runs.length > 0 : overlaps(command.directory, scope);
  return isRelevant ? [{ ...command, runs }] : [];
}

/** The commands of a scope. Its own README has some that the whole repository lacks. */
function commandsIn(scope: string, whole: Commands, context: ReadContext): Command[] {
  const { facts } = context;
  const scoped = context.through({ scope }, 'guidance', 'projects');
  const pathsOf = ({ guidance }: Facts) => new Set(guidance.documents.map(({ path }) => path));
  const [known, inView] = [pathsOf(facts), pathsOf(scoped)];
  const isSide = createSideTest(scoped);
  const own = [...inView].filter((path) => !known.has(path)).flatMap(scoped.guidance.commandsIn);
  const covers = coverageOf(context, scope);
  return [...whole.all, ...own.map((spelled) => follow(spelledEntry(spelled, scoped.projects), facts, isSide))]
    .filter(({ origin, location }) => origin !== 'guidance' || inView.has(location.path))
    .flatMap((command) => within(command, scope, covers))
    .map((command) => (command.side && !command.isBorrowed ? { ...command, side: isAside(command, isSide) } : command));
}

const namesSomethingMissing = ({ looseEnds }: Resolution) => looseEnds.some((end) => end.kind !== 'opaque');

/** Guidance often leaves the folder unsaid: it may mean one further up, or the only package that has the task. */
function followSpelled(step: Step, graph: CommandGraph): { directory: string; resolution: Resolution } {
  const from = (directory: string) => ({ directory, resolution: graph.follow({ ...step, directory }) });
  const asWritten = from(step.directory);
  const missing = asWritten.resolution.looseEnds.find((end) => end.kind !== 'opaque' && end.chain.length === 1);
  if (!missing) return asWritten;
  const owners = graph.tasks.filter((task) => task.runner === missing.runner && task.name === missing.name);
  const folders = [
    ...ancestry(step.directory).slice(1).reverse(),
    ...(owners.length === 1 ? owners.map((task) => task.directory) : []),
  ];
  const finds = ({ resolution }: typeof asWritten) =>
    !namesSomethingMissing(resolution) &&
    (resolution.tasks.length + resolution.scripts.length > 0 || resolution.runs.some((run) => run.effects.length > 0));
  return folders.map(from).find(finds) ?? asWritten;
}

type Followed = Omit<Command, keyof Entry>;

const idleReaderOf = memoizeWeakly(createIdleReader);

const withFollowed = deferring<Followed>('runs', 'looseEnds', 'scripts', 'tasks', 'directory', 'side', 'resolves');

/** The command is followed when somebody first asks where it leads. */
function follow({ step, via, ...entry }: Entry, facts: Facts, isSide: (directory: string) => boolean): Command {
  const { graph } = facts;
  return withFollowed(entry, () => {
    const { directory, resolution: followed } =
      entry.origin === 'guidance'
        ? followSpelled(step, graph)
        : { directory: step.directory, resolution: graph.follow(step, via) };
    const resolution = idleReaderOf(facts)(followed, entry);
    return {
      directory,
      side: entry.isBorrowed === true || isAside({ runs: resolution.runs, directory }, isSide),
      resolves: resolution.runs.length > 0 && !namesSomethingMissing(resolution),
      ...resolution,
    };
  });
}

export const commands: FactDefinition<Commands> = {
  read({ facts }) {
    const isSide = createSideTest(facts);
    const all = entriesOf(facts).map((entry) => follow(entry, facts, isSide));
    return commandsOf(all, isSide);
  },
  narrow(whole, { scope, agent }, context) {
    const facts = context.through({ scope }, 'commands', 'projects');
    if (agent === undefined) return commandsOf(commandsIn(scope, whole, context), createSideTest(facts));
    const { all, runs } = facts.commands;
    return {
      all: all.filter((command) => isSeenBy(agent, command)),
      runs: (...effects) => runs(...effects).filter(({ command }) => isSeenBy(agent, command)),
    };
  },
};
