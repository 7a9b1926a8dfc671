import { baseBranchesIn, isBaseName } from '../../../branches.js';
import { memoizeWeakly } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { filterAt, routeOf, wholeTextOf } from '../jobs.js';
import { passesBranchFilter, type Situation, TOPIC_BRANCH } from '../situations.js';
import type { JobStart, PathRoute, Trigger } from '../types.js';

const PLAIN_EVENTS = new Map<string, Trigger>([
  ['merge_group', 'merge-queue'],
  ['workflow_dispatch', 'manual'],
  ['schedule', 'schedule'],
]);

const PROPOSING_ACTIONS = ['opened', 'synchronize', 'ready_for_review'];
const CHECKS_OUT_REQUEST = /"ref":"[^"]{0,200}(?:pull_request\.(?:head|merge_commit)|head_ref|refs\/pull\/)/;

const eventsOf = (on: DataNode): string[] => (on.keys().length > 0 ? on.keys() : on.strings());

function pushSituations(push: DataNode, bases: [string, ...string[]]): Situation[] {
  const [base] = bases;
  const only = push.get('branches').strings();
  const except = push.get('branches-ignore').strings();
  const namesBranches = only.length + except.length > 0;
  const namesTags = push.get('tags').exists || push.get('tags-ignore').exists;
  const ignoresTags = !passesBranchFilter('v1.0.0', [], push.get('tags-ignore').strings());
  const buildsTags = namesTags ? !ignoresTags : !namesBranches;
  const tags: Situation[] = buildsTags ? [{ trigger: 'tag', event: 'push', base }] : [];
  if (namesTags && !namesBranches) return tags;

  const on = (trigger: Trigger, branch: string): Situation => ({ trigger, event: 'push', branch, base });
  const named = only
    .filter((glob) => !bases.includes(glob) && !/^[*!]/.test(glob))
    .slice(0, 8)
    .map((glob) => on(glob.startsWith('gh-readonly-queue') ? 'merge-queue' : 'other', glob.replaceAll('*', 'x')));
  const usual = [on('proposal', TOPIC_BRANCH), ...bases.map((name) => ({ ...on('base-push', name), base: name }))];
  return [...usual.filter(({ branch = '' }) => passesBranchFilter(branch, only, except)), ...named, ...tags];
}

function proposes(event: string, workflow: DataNode): boolean {
  const actions = workflow.get('on', event, 'types').strings();
  if (actions.length > 0 && !actions.some((action) => PROPOSING_ACTIONS.includes(action))) return false;
  // This event checks out the base branch, unless a step asks for the proposed code.
  return event === 'pull_request' || CHECKS_OUT_REQUEST.test(wholeTextOf(workflow));
}

/** A workflow that follows another runs after the fact, so it never counts as a check on a proposal. */
function followingSituations(on: DataNode, base: string, workflows: readonly DataNode[]): Situation[] {
  const names = on.get('workflows').strings();
  const only = on.get('branches').strings();
  const followed = workflows
    .filter((workflow) => names.includes(workflow.get('name').string() ?? ''))
    .flatMap((workflow) => situationsOf(workflow, []))
    .filter(({ trigger, branch }) => trigger !== 'proposal' && trigger !== 'merge-queue' && passes(branch));

  function passes(branch: string | undefined): boolean {
    return only.length === 0 || (branch !== undefined && passesBranchFilter(branch, only));
  }
  const situations: Situation[] = followed.length > 0 ? followed : [{ trigger: 'other', event: '', base }];
  return situations.map((situation) => ({ ...situation, event: 'workflow_run' }));
}

const SPECIAL_BRANCH = /[*/!]|releas|prod|deploy|publish|stable|stag|live|pages|docs|test|^(?:trying|auto|ci)$/i;
/** Words joined by hyphens name a topic, unless one of them is a name that bases have. */
const TOPIC_NAME = /^(?!.*(?:main|master|dev|trunk|next|\d))[a-z]{1,40}[-_][a-z]/i;
const mayBeBase = (name: string): boolean => !SPECIAL_BRANCH.test(name) && !TOPIC_NAME.test(name);

/** Where no workflow names a usual base, the first ordinary branch that they filter on is the base. */
const unusualBase = memoizeWeakly((workflows: readonly DataNode[]): string | undefined => {
  const named = (event: string) => workflows.flatMap((each) => each.get('on', event, 'branches').strings());
  const [targets, pushed] = [named('pull_request'), named('push')];
  if ([...targets, ...pushed].some(isBaseName)) return undefined;
  return targets.find((name) => !/[*!]/.test(name)) ?? pushed.find(mayBeBase);
});

/** The ways in which a workflow starts by itself. One that is only called has none. */
export function situationsOf(workflow: DataNode, workflows: readonly DataNode[]): Situation[] {
  const on = workflow.get('on');
  const filtered = wholeTextOf(on.get('push', 'branches'));
  const unusual = unusualBase(workflows);
  const bases: [string, ...string[]] = unusual ? [unusual] : baseBranchesIn(filtered || wholeTextOf(workflow));
  const [base] = bases;
  return eventsOf(on).flatMap((event): Situation[] => {
    if (event === 'workflow_call') return [];
    if (event === 'push') return pushSituations(on.get(event), bases);
    if (event === 'workflow_run') return followingSituations(on.get(event), base, workflows);
    if (event === 'release') return [{ trigger: 'release', event, base }];
    if (event === 'create') return [{ trigger: 'tag', event, base }];
    if (event === 'pull_request' || event === 'pull_request_target') {
      return [{ trigger: proposes(event, workflow) ? 'proposal' : 'other', event, branch: TOPIC_BRANCH, base }];
    }
    return [{ trigger: PLAIN_EVENTS.get(event) ?? 'other', event, branch: base, base }];
  });
}

/** The path filter of the event that proposes changes, else of pushes. */
export function workflowRoute(workflow: DataNode): PathRoute | undefined {
  const events = eventsOf(workflow.get('on'));
  const event = ['pull_request', 'pull_request_target', 'push'].find((name) => events.includes(name));
  if (!event) return undefined;
  const paths = workflow.get('on', event, 'paths');
  const ignored = workflow.get('on', event, 'paths-ignore');
  return routeOf((paths.exists ? paths : ignored).location, paths.strings(), ignored.strings());
}

/** The filters of each event by which the workflow starts. */
export const startsOf = (workflow: DataNode, situations: readonly Situation[]): JobStart[] =>
  situations.map(({ trigger, event }) => {
    const settings = workflow.get('on', event);
    const isFiltered = trigger !== 'tag' && event !== 'workflow_run';
    const kinds = isFiltered ? (['branches', 'paths'] as const) : [];
    return { triggers: [trigger], filters: kinds.flatMap((kind) => filterAt(kind, settings.get(kind))) };
  });
