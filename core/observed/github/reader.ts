import type { AgentDefinition } from '../../catalog/agents/types.js';
import { UsageError } from '../../errors.js';
import type { Observations, ObservedRecord } from '../../model/observations.js';
import type { Remote } from '../repository.js';
import { combine, fromProtection, fromRules, onlyCertain, type Requirements } from './branch-rules.js';
import { type GitHubClient, GitHubError, type Page, present } from './client.js';
import { pullRequestOf, resultOf, signatureOf } from './pull-requests.js';
import * as queries from './queries.js';

const SOURCE = 'GitHub';
const PULL_REQUESTS = { most: 100, size: 20 };
/** Release tools commit versions and changelogs to the base branch by design. */
const AUTOMATION = /\[bot\]|\b(?:ro)?bot\b|github-actions|actions?@github\.com/i;
/** A deployment that a newer one replaced had succeeded. */
const DEPLOYED = ['ACTIVE', 'INACTIVE', 'SUCCESS'];

interface HostRequest {
  client: GitHubClient;
  remote: Pick<Remote, 'owner' | 'name'>;
  now: Date;
  /** The agents whose marks are looked for. Unless given, the built-in ones. */
  agents?: readonly AgentDefinition[];
  /** What is older is not asked for. */
  since(kind: ObservedRecord['kind']): Date;
}

/** Asks for the parts of one repository, and notes what stays unknown. */
function createAsker({ client, remote: { owner, name } }: HostRequest) {
  const notes: string[] = [];

  async function attempt<T extends { errors: string[] }>(subject: string, ask: () => Promise<T>) {
    try {
      const answer = await ask();
      if (answer.errors[0]) notes.push(`GitHub showed only part of ${subject}: ${answer.errors[0]}`);
      return answer;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      notes.push(`Nothing is known of ${subject}. ${error.message}`);
      return undefined;
    }
  }

  return {
    notes,
    async fields<Fields>(subject: string, query: string, variables = {}) {
      const answer = await attempt(subject, () =>
        client.request<queries.OfRepository<Fields>>(query, { owner, name, ...variables }),
      );
      return { fields: answer?.data.repository ?? undefined, isWhole: answer?.errors.length === 0 };
    },
    async nodes<Fields, Node>(
      subject: string,
      query: string,
      pick: (fields: Fields) => Page<Node> | null | undefined,
      { variables = {}, size = 100, enough = (_: readonly Node[]): boolean => false } = {},
    ) {
      const paging = {
        size,
        enough,
        pick: ({ repository }: queries.OfRepository<Fields>) => repository && pick(repository),
      };
      const listing = await attempt(subject, () => client.list(query, { owner, name, ...variables }, paging));
      return { nodes: listing?.nodes ?? [], isWhole: listing?.complete === true && listing.errors.length === 0 };
    },
  };
}

type Asker = ReturnType<typeof createAsker>;

const stamp = (time: string) => ({ reader: 'host', source: SOURCE, time }) as const;

/** Throws when the repository itself cannot be read. After that, each part that fails is a note. */
export async function readHost(request: HostRequest): Promise<Observations> {
  const { client, remote, now, since } = request;
  const { owner, name } = remote;
  const { data } = await client.request<queries.OfRepository<queries.RepositoryFields>>(queries.REPOSITORY, {
    owner,
    name,
  });
  const branch = data.repository?.defaultBranchRef?.name;
  if (branch === undefined) {
    throw new UsageError(
      `GitHub shows no default branch of ${owner}/${name}. It is empty, or the token cannot read it.`,
    );
  }

  const ask = createAsker(request);
  const requirements = await requirementsOf(ask, data.repository?.viewerPermission === 'ADMIN');
  const records: ObservedRecord[] = [
    { kind: 'branch-rules', ...stamp(now.toISOString()), branch, ...requirements },
    ...(await pullRequestsOf(ask, branch, request)),
    ...(await baseCommitsOf(ask, branch, since('base-commits'))),
    ...(await environmentsOf(ask, now)),
    ...(await deploymentsOf(ask, since('deployment'))),
  ];
  return { records, notes: ask.notes };
}

async function classicOf(ask: Asker, isAdmin: boolean): Promise<Requirements> {
  const { fields, isWhole } = await ask.fields<queries.ProtectionFields>('the branch protection', queries.PROTECTION);
  const rule = fields?.defaultBranchRef?.branchProtectionRule ?? fields?.defaultBranchRef?.refUpdateRule;
  // Only to an admin does null mean that there is no rule.
  if (rule || (isAdmin && isWhole)) return fromProtection(rule ?? null);
  if (isWhole) ask.notes.push('Classic branch protection is unknown: GitHub shows it in full only to an admin.');
  return {};
}

async function requirementsOf(ask: Asker, isAdmin: boolean): Promise<Requirements> {
  const classic = await classicOf(ask, isAdmin);
  const rules = await ask.nodes('the rulesets', queries.RULES, (it: queries.RulesFields) => it.defaultBranchRef?.rules);
  const queue = await ask.fields<{ mergeQueue: object | null }>('the merge queue', queries.MERGE_QUEUE);
  const hasQueue = Boolean(queue.fields?.mergeQueue);
  const rulesets = fromRules(rules.nodes);
  return combine(
    { ...classic, mergeQueue: hasQueue || (queue.isWhole ? false : undefined) },
    rules.isWhole ? rulesets : onlyCertain(rulesets),
  );
}

async function pullRequestsOf(ask: Asker, base: string, { since, agents }: HostRequest): Promise<ObservedRecord[]> {
  const isOld = (time: string | undefined) => Date.parse(time ?? '') < since('pull-request').getTime();
  const { nodes } = await ask.nodes(
    'the merged pull requests',
    queries.PULL_REQUESTS,
    (it: { pullRequests: Page<queries.PullRequestNode> }) => it.pullRequests,
    {
      variables: { base },
      size: PULL_REQUESTS.size,
      enough: (seen) => seen.length >= PULL_REQUESTS.most || isOld(seen.at(-1)?.updatedAt),
    },
  );
  if (nodes.length >= PULL_REQUESTS.most) ask.notes.push(`Only the latest ${nodes.length} pull requests were read.`);
  return nodes.map((node) => pullRequestOf(node, SOURCE, agents));
}

async function baseCommitsOf(ask: Asker, branch: string, since: Date): Promise<ObservedRecord[]> {
  const { fields } = await ask.fields<queries.BaseCommitsFields>('the latest commits', queries.BASE_COMMITS, {
    since: since.toISOString(),
  });
  const known = present(fields?.defaultBranchRef?.target?.history?.nodes).filter(
    ({ author, associatedPullRequests }) => associatedPullRequests && !AUTOMATION.test(signatureOf(author)),
  );
  if (!known[0]) return [];
  const direct = known.filter(({ associatedPullRequests }) => associatedPullRequests?.totalCount === 0).length;
  return [{ kind: 'base-commits', ...stamp(known[0].committedDate), branch, commits: known.length, direct }];
}

async function environmentsOf(ask: Asker, now: Date): Promise<ObservedRecord[]> {
  const { fields, isWhole } = await ask.fields<queries.EnvironmentsFields>('the environments', queries.ENVIRONMENTS);
  return present(fields?.environments?.nodes).map(({ name, protectionRules }) => {
    const hasReviewers = present(protectionRules?.nodes).some(({ type }) => type === 'REQUIRED_REVIEWERS');
    const requiresApproval = hasReviewers || (isWhole ? false : undefined);
    return { kind: 'environment', ...stamp(now.toISOString()), name, requiresApproval };
  });
}

async function deploymentsOf(ask: Asker, since: Date): Promise<ObservedRecord[]> {
  const { fields } = await ask.fields<queries.DeploymentsFields>('the deployments', queries.DEPLOYMENTS);
  return present(fields?.deployments?.nodes)
    .filter(({ createdAt }) => Date.parse(createdAt) >= since.getTime())
    .map(({ environment, state, createdAt, commitOid }) => ({
      kind: 'deployment',
      ...stamp(createdAt),
      environment: environment ?? '',
      commit: commitOid,
      result: DEPLOYED.includes(state ?? '') ? 'passed' : resultOf(state),
    }));
}
