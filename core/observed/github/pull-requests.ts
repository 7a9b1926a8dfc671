import { agentOfAccount, agentsMarking, repairBotOf } from '../../catalog/agents/marks.js';
import type { AgentDefinition } from '../../catalog/agents/types.js';
import { unique } from '../../collections.js';
import type { HostCheck, PullRequestRecord, RequestCommit, Review } from '../../model/observations.js';
import { secondsIn } from '../../time.js';
import { present } from './client.js';
import type { Actor, CheckNode, CommitNode, GitActor, PullRequestNode } from './queries.js';

const FAILURES = ['FAILURE', 'ERROR', 'TIMED_OUT'];

const REVIEW_STATES = new Map<string, Review['state']>([
  ['APPROVED', 'approved'],
  ['CHANGES_REQUESTED', 'changes-requested'],
  ['COMMENTED', 'commented'],
  ['DISMISSED', 'dismissed'],
]);

export function resultOf(state: string | null | undefined): HostCheck['result'] {
  if (state === 'SUCCESS') return 'passed';
  return FAILURES.includes(state ?? '') ? 'failed' : 'other';
}

/** GraphQL leaves out the ending that a bot's name has everywhere else. */
export const loginOf = (actor: Actor): string | undefined =>
  actor?.__typename === 'Bot' ? `${actor.login.replace(/\[bot\]$/, '')}[bot]` : actor?.login;

export const signatureOf = (author: GitActor): string => `${author?.name ?? ''} <${author?.email ?? ''}>`;

function checksOf(commit: CommitNode | undefined): HostCheck[] {
  return present(commit?.statusCheckRollup?.contexts?.nodes).map((node: CheckNode) => {
    const seconds = (Date.parse(node.completedAt ?? '') - Date.parse(node.startedAt ?? '')) / 1000;
    return {
      name: node.name ?? node.context ?? '',
      result: resultOf(node.conclusion ?? node.state),
      app: node.checkSuite?.app?.slug,
      seconds: secondsIn(seconds),
    };
  });
}

type Known = readonly AgentDefinition[] | undefined;

function commitOf(commit: CommitNode, known: Known): RequestCommit {
  const checks = checksOf(commit);
  const failedChecks = unique(checks.filter(({ result }) => result === 'failed').map(({ name }) => name));
  const state = commit.statusCheckRollup?.state;
  // A run that a newer push cancelled fails the rollup, although nothing was found wrong.
  const wasCancelled = resultOf(state) === 'failed' && checks.length > 0 && failedChecks.length === 0;
  return {
    id: commit.oid,
    result: state === undefined ? undefined : resultOf(wasCancelled ? 'CANCELLED' : state),
    failedChecks,
    agents: agentsMarking(signatureOf(commit.author), commit.message, known),
    repairedBy: repairBotOf(signatureOf(commit.author), commit.message),
  };
}

function reviewsOf({ reviews }: PullRequestNode, known: Known): Review[] {
  return present(reviews?.nodes).flatMap((review) => {
    const state = REVIEW_STATES.get(review.state);
    const author = loginOf(review.author);
    return state
      ? { author, agent: agentOfAccount(author ?? '', known), state, time: review.submittedAt ?? undefined }
      : [];
  });
}

export function pullRequestOf(node: PullRequestNode, source: string, known: Known): PullRequestRecord {
  const commitNodes = present(node.commits?.nodes).map(({ commit }) => commit);
  const commits = commitNodes.map((commit) => commitOf(commit, known));
  const author = loginOf(node.author);
  const opener = agentOfAccount(author ?? '', known);
  return {
    kind: 'pull-request',
    reader: 'host',
    source,
    time: node.mergedAt ?? node.updatedAt,
    number: node.number,
    author,
    agents: unique([...(opener ? [opener] : []), ...commits.flatMap(({ agents = [] }) => agents)]),
    reviews: reviewsOf(node, known),
    commits,
    checks: checksOf(commitNodes.at(-1)),
    paths: present(node.files?.nodes).map(({ path }) => path),
  };
}
