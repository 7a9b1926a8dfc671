import {
  actsOnCluster,
  baseName,
  copiesToServer,
  type Facts,
  handlesImages,
  hasWord,
  type Location,
  lexiconOf,
  lineMatching,
  namesProduction,
  type Resolution,
  reachesServer,
  releaseActionOf,
  replacesContainer,
  startsContainers,
  staysLocal,
  type ToolRun,
  uniqueBy,
  withoutComments,
} from '../../../../core/unstable.js';
import { commandGates, gate } from './gates.js';
import { shipmentOf } from './shipments.js';
import type { ReleaseGate, ReleasePath } from './types.js';

const SHIPPING_WORDS = ['deploy', 'redeploy', 'release', 'publish', 'destroy', 'teardown'];
const SHELL_SCRIPT = /\.(?:sh|bash)$/;
/** Sending files to a server is a release when the command's name says so. */
const SENDS_TO_SERVER = /deploy|publish|release.{0,40}upload/i;
/** Where a release's notes are kept says nothing of what it ships. */
const NOTES_FILE = /(?<!\S)\S+\.md\b/g;
const MOST_SCRIPTS = 200;
const REQUIRES_INPUT = /\$\{\d:\?|\$# -(?:ne|lt|eq)|-z "\$\{?(?:\d|VERSION|TAG|COMMIT|ENV)/;
interface Candidate {
  name: string;
  location: Location;
  resolution: Resolution;
  /** Guidance spells it out, and the repository does not define it. */
  documented?: boolean;
}

const placeOf = ({ location }: ToolRun): string => `${location.path}:${location.line}`;

/** A script that is run on a server, to swap its production container for a new one. */
function replacesProduction(path: string, files: Facts['files']): boolean {
  const text = SHELL_SCRIPT.test(path) ? withoutComments(files.peek(path) ?? '', 'whole-line') : '';
  return replacesContainer(text) && hasWord(text, ['prod', 'production']);
}

/** Release scripts that lie outside the usual script folders. */
function looseScripts({ files, graph }: Facts): Candidate[] {
  const scripts = files.own.filter((path) => SHELL_SCRIPT.test(path) && files.roleOf(path) !== 'tests');
  const isNamed = (path: string) => hasWord(baseName(path), SHIPPING_WORDS) || SENDS_TO_SERVER.test(path);
  return scripts
    .filter((path, index) => isNamed(path) || (index < MOST_SCRIPTS && replacesProduction(path, files)))
    .map((path) => {
      const location = { path, line: 1 };
      return {
        name: path,
        location,
        resolution: graph.follow({ argv: ['bash', path], env: {}, directory: '', location }),
      };
    });
}

/** Commands that the maintainers' own release instructions spell out. */
function documentedCommands(facts: Facts): Candidate[] {
  const { says } = lexiconOf(facts.knowledge.vocabularies);
  const places = facts.guidance.commands
    .filter(({ document }) => document.kind !== 'readme' && document.kind !== 'skill')
    .filter(
      ({ document, block }) =>
        /releas/i.test(document.path) || block.section.some((title) => says('release-topic', title)),
    )
    .map(({ location }) => `${location.path}:${location.line}`);
  const wanted = new Set(places);
  return facts.commands.all
    .filter(({ origin, location }) => origin === 'guidance' && wanted.has(`${location.path}:${location.line}`))
    .map((command) => ({ name: command.text, location: command.location, resolution: command, documented: true }));
}

/** The instructions that spell a release out may also say how to rehearse it. */
function documentedDryRun({ path }: Location, { files }: Facts): ReleaseGate[] {
  const line = /releas/i.test(path) ? lineMatching(files.peek(path) ?? '', /\bdry[-_ ]run\b/i) : undefined;
  return line === undefined ? [] : [gate('dry-run', 'has a dry run', { path, line })];
}

/** It acts on the caller's own machine or selected cluster, or on a server or an image that they name. */
function leavesTargetToCaller(name: string, run: ToolRun): boolean {
  if (startsContainers(run)) return true;
  const words = run.argv.join(' ');
  if (namesProduction(`${name} ${words}`)) return false;
  if (copiesToServer(run)) return words.includes('$');
  return actsOnCluster(run) || (handlesImages(run) && !/deploy|publish|release/i.test(name));
}

/** A script that stops unless it is told what to release cannot be set off by trying it. */
const needsArguments = ({ location }: ToolRun, { files }: Facts): boolean =>
  location.path.endsWith('sh') && REQUIRES_INPUT.test(files.peek(location.path) ?? '');

function effectOf({ name, documented, resolution: { runs } }: Candidate, { files }: Facts): ToolRun | undefined {
  const known = runs.find(
    (run) => releaseActionOf(run) && !staysLocal(run, runs) && !(documented && actsOnCluster(run)),
  );
  const redeploys = (run: ToolRun) =>
    startsContainers(run) &&
    (replacesProduction(run.location.path, files) || (/deploy/i.test(name) && namesProduction(run.argv.join(' '))));
  return known ?? (SENDS_TO_SERVER.test(name) ? runs.find(reachesServer) : undefined) ?? runs.find(redeploys);
}

export function localPathsOf(facts: Facts): ReleasePath[] {
  const { all } = facts.commands;
  const inCi = new Set(all.filter(({ job }) => job).flatMap(({ runs }) => runs.map(placeOf)));
  const tasks: Candidate[] = all
    .filter(({ origin, side }) => origin === 'task' && !side)
    .map((command) => ({ name: command.text, location: command.location, resolution: command }));
  const found = [...tasks, ...looseScripts(facts), ...documentedCommands(facts)].flatMap((candidate) => {
    const run = effectOf(candidate, facts);
    return run ? [{ ...candidate, run }] : [];
  });
  // Of the commands that end in one call, the nearest has the fewest gates.
  const nearest = uniqueBy(
    found.toSorted((a, b) => a.run.chain.length - b.run.chain.length),
    ({ run }) => placeOf(run),
  );
  return nearest.map(({ name, location, resolution, run, documented }) => ({
    action: releaseActionOf(run) ?? 'deploy',
    name,
    tool: run.tool,
    ships: shipmentOf([name.replace(/^\S+ (?:run )?/, '').replace(NOTES_FILE, ''), run.directory], run),
    onEveryPush: false,
    onProposals: false,
    contained:
      documented === true || inCi.has(placeOf(run)) || leavesTargetToCaller(name, run) || needsArguments(run, facts),
    gates: [...commandGates(resolution, run, facts), ...(documented ? documentedDryRun(location, facts) : [])],
    directory: run.directory,
    location,
    chain: run.chain,
  }));
}
