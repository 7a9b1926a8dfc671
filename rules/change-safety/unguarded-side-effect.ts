import { cite, conditionMeans, defineRule, type Facts, systemOf, uniqueBy } from '../../core/unstable.js';
import { releasesOf } from '../environment/shared/releases/releases.js';
import type { ReleasePath } from '../environment/shared/releases/types.js';

const VERBS = { publish: 'publishes', deploy: 'deploys', destroy: 'destroys resources' };

const isUnguarded = ({ tool, gates, ships, contained, job }: ReleasePath): boolean =>
  tool !== undefined &&
  ships !== 'documentation' &&
  !contained &&
  // Nobody rehearses a snapshot that goes out by itself.
  gates.every(({ kind }) => kind === 'dry-run' && ships === 'snapshot' && job !== undefined);

const isOutOfSight = (path: ReleasePath | undefined): boolean => path?.job !== undefined && path.tool === undefined;

/** Tests run in the job or before it. Outside workflows, stages order jobs that name no needs. */
function waitsForTests({ job }: ReleasePath, { ci, commands, knowledge }: Facts): boolean {
  if (!job) return false;
  const system = systemOf(job, knowledge.ciReaders);
  const pipeline = ci.jobs.filter(({ location }) => location.path === job.location.path);
  const earlier = new Set(job.needs.length === 0 && !system?.waitsOnlyForNeeds ? pipeline : [job]);
  for (const { needs } of earlier) {
    for (const other of pipeline) if (needs.includes(other.name.split(' / ')[0] ?? '')) earlier.add(other);
  }
  return (
    [...earlier].some(({ condition }) => conditionMeans('follows-success', condition, system)) ||
    commands.runs('test').some(({ command }) => command.job && earlier.has(command.job))
  );
}

/** A snapshot needs no approval, only checks: in its pipeline, or before the merge. */
const skipsChecks = (path: ReleasePath, facts: Facts): boolean =>
  path.job?.needs.length === 0 &&
  systemOf(path.job, facts.knowledge.ciReaders)?.waitsOnlyForNeeds === true &&
  !waitsForTests(path, facts) &&
  !facts.commands.runs('test').some(({ preMerge, canFail }) => preMerge && canFail);

/** It rounds off a release that a tool in the same job makes only when one is due. */
const followsRelease = ({ job, action }: ReleasePath, paths: readonly ReleasePath[]): boolean =>
  action === 'publish' &&
  paths.some((other) => other.job === job && other.gates.some(({ kind }) => kind === 'version-check'));

/** Where CI ships, a plain script for the same work, or for one package, is the usual way to do it by hand. */
function isHandRunTwin({ action, name, directory }: ReleasePath, paths: readonly ReleasePath[]): boolean {
  if (action === 'destroy' || /prod/i.test(name)) return false;
  const inCi = paths.filter(({ job, ships }) => job && ships === 'product');
  return inCi.some((other) => other.action === action || directory !== '');
}

function findingOf(paths: readonly ReleasePath[], first: ReleasePath) {
  const others = paths.length > 1 ? ` The same goes for ${paths.length - 1} more.` : '';
  return {
    data: { name: first.name, verb: VERBS[first.action], tool: first.tool ?? '', others },
    location: first.location,
    key: 'unguarded',
    evidence: paths.map((path) => cite(path, `"${path.name}" ${VERBS[path.action]} with ${path.tool}.`)),
  };
}

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'side-effect-boundary',
    docs: {
      description: 'A script or a job that publishes, deploys or destroys has a guard.',
      details:
        'A guard is a confirmation, a dry run, a version check, a deliberate CI trigger, an approval or a named ' +
        'environment. CI that ships the product itself is rated by `change-safety/side-effects` instead. A snapshot ' +
        'or a nightly is reported only when no tests run before it. Left alone are previews, documentation, local ' +
        'clusters, jobs that wait for tests, scripts that CI runs, and a plain deploy or publish script where CI ' +
        'has the real path, unless its name says production.',
      examples: {
        failing: { Makefile: 'teardown:\n\tterraform destroy -auto-approve\n' },
        passing: { Makefile: 'teardown:\n\tterraform destroy\n' },
      },
    },
    messages: {
      command: {
        message: '`{{name}}` {{verb}} with {{tool}}, and has no confirmation or dry run.{{others}}',
        cost: "An agent that tries the repository's commands can set it off with the developer's credentials.",
        repair: 'Make `{{name}}` ask for confirmation, or refuse to run outside CI.',
      },
      snapshot: {
        message: 'The job "{{name}}" {{verb}} a snapshot with {{tool}}, and waits for no test or approval.{{others}}',
        cost: 'A broken commit on the base branch is handed to everyone who follows the snapshots.',
        repair: 'Make the job "{{name}}" wait for the tests, or give it a protected environment.',
      },
      job: {
        message: 'The job "{{name}}" {{verb}} with {{tool}} on every push to the base branch, with no gate.{{others}}',
        cost: 'A mistaken merge takes effect before anyone decides that it should.',
        repair: 'Start the job "{{name}}" from a tag or by hand, or put an approval before it.',
      },
    },
  },
  check({ facts, report }) {
    const { main, paths } = releasesOf(facts);
    const isMainPipeline = ({ job, action }: ReleasePath) =>
      job?.location.path === main?.job?.location.path && action !== 'destroy';
    // A release job whose work is out of sight may well be what runs the local publishing tasks.
    const mayRunInCi = ({ job, action }: ReleasePath) => !job && action === 'publish' && isOutOfSight(main);
    const unguarded = paths.filter((path) => isUnguarded(path) && !mayRunInCi(path));
    const afterMerge = unguarded.filter(({ job, onProposals }) => job && !onProposals);
    const found = {
      // Staging is shared, so destroying it hurts others too.
      command: unguarded
        .filter(
          ({ job, ships, action, name }) =>
            !job && (ships === 'product' || (action === 'destroy' && /stag/i.test(name))),
        )
        .filter((path) => !isHandRunTwin(path, paths)),
      job: afterMerge
        .filter((path) => path.ships === 'product' && path.onEveryPush && !isMainPipeline(path))
        .filter((path) => path.action === 'destroy' || !(waitsForTests(path, facts) || followsRelease(path, paths))),
      snapshot: afterMerge.filter((path) => path.ships === 'snapshot' && skipsChecks(path, facts)),
    };
    for (const messageId of ['command', 'job', 'snapshot'] as const) {
      const places = uniqueBy(found[messageId], ({ location }) => `${location.path}:${location.line}`);
      const [first] = places;
      if (first) report({ messageId, ...findingOf(places, first) });
    }
  },
});
