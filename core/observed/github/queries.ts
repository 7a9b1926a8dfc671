// Each part is a request of its own, since one field that an older server lacks fails a whole query.
import type { Page } from './client.js';

export type List<Node> = { nodes: readonly (Node | null)[] | null } | null;
export type Actor = { __typename: string; login: string } | null;
export type OfRepository<Fields> = { repository: Fields | null };

export const ofRepository = (fields: string, variables = '') =>
  `query($owner: String!, $name: String!${variables}) { repository(owner: $owner, name: $name) { ${fields} } }`;

export const REPOSITORY = ofRepository('viewerPermission defaultBranchRef { name }');

export interface RepositoryFields {
  viewerPermission: string | null;
  defaultBranchRef: { name: string } | null;
}

const PROTECTION_FIELDS = 'requiredApprovingReviewCount requiresCodeOwnerReviews requiredStatusCheckContexts';

export const PROTECTION = ofRepository(`defaultBranchRef {
  branchProtectionRule { requiresApprovingReviews requiresStatusChecks ${PROTECTION_FIELDS} }
  refUpdateRule { ${PROTECTION_FIELDS} }
}`);

export interface Protection {
  requiresApprovingReviews?: boolean;
  requiresStatusChecks?: boolean;
  requiredApprovingReviewCount: number | null;
  requiresCodeOwnerReviews: boolean;
  requiredStatusCheckContexts: readonly (string | null)[] | null;
}

export interface ProtectionFields {
  defaultBranchRef: { branchProtectionRule: Protection | null; refUpdateRule: Protection | null } | null;
}

export const RULES = ofRepository(
  `defaultBranchRef { rules(first: $first, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { type repositoryRuleset { enforcement } parameters {
      ... on PullRequestParameters { requiredApprovingReviewCount requireCodeOwnerReview }
      ... on RequiredStatusChecksParameters { requiredStatusChecks { context } }
    } }
  } }`,
  ', $first: Int!, $after: String',
);

export interface RuleNode {
  type: string;
  repositoryRuleset: { enforcement: string } | null;
  parameters: {
    requiredApprovingReviewCount?: number;
    requireCodeOwnerReview?: boolean;
    requiredStatusChecks?: readonly { context: string }[];
  } | null;
}

export interface RulesFields {
  defaultBranchRef: { rules: Page<RuleNode> | null } | null;
}

export const MERGE_QUEUE = ofRepository('mergeQueue { id }');

export const PULL_REQUESTS = ofRepository(
  `pullRequests(states: MERGED, baseRefName: $base, first: $first, after: $after,
    orderBy: { field: UPDATED_AT, direction: DESC }) {
    pageInfo { hasNextPage endCursor }
    nodes {
      number mergedAt updatedAt author { __typename login }
      reviews(last: 30) { nodes { state submittedAt author { __typename login } } }
      files(first: 100) { nodes { path } }
      commits(last: 10) { nodes { commit {
        oid message author { name email }
        statusCheckRollup { state contexts(first: 50) { nodes {
          ... on CheckRun { name conclusion startedAt completedAt checkSuite { app { slug } } }
          ... on StatusContext { context state }
        } } }
      } } }
    }
  }`,
  ', $base: String!, $first: Int!, $after: String',
);

export type GitActor = { name: string | null; email: string | null } | null;

/** A check run has the first five fields, and a commit status the last two. */
export interface CheckNode {
  name?: string;
  conclusion?: string | null;
  startedAt?: string | null;
  completedAt?: string | null;
  checkSuite?: { app: { slug: string } | null };
  context?: string;
  state?: string;
}

export interface CommitNode {
  oid: string;
  message: string;
  author: GitActor;
  statusCheckRollup: { state: string; contexts: List<CheckNode> } | null;
}

export interface PullRequestNode {
  number: number;
  mergedAt: string | null;
  updatedAt: string;
  author: Actor;
  reviews: List<{ state: string; submittedAt: string | null; author: Actor }>;
  files: List<{ path: string }>;
  commits: List<{ commit: CommitNode }>;
}

export const BASE_COMMITS = ofRepository(
  `defaultBranchRef { target { ... on Commit { history(first: 50, since: $since) {
    nodes { committedDate author { name email } associatedPullRequests(first: 1) { totalCount } }
  } } } }`,
  ', $since: GitTimestamp!',
);

export interface BaseCommitsFields {
  defaultBranchRef: {
    target: {
      history?: List<{
        committedDate: string;
        author: GitActor;
        associatedPullRequests: { totalCount: number } | null;
      }>;
    } | null;
  } | null;
}

export const ENVIRONMENTS = ofRepository(
  'environments(first: 50) { nodes { name protectionRules(first: 20) { nodes { type } } } }',
);

export interface EnvironmentsFields {
  environments: List<{ name: string; protectionRules: List<{ type: string }> }>;
}

export const DEPLOYMENTS = ofRepository(
  `deployments(first: 100, orderBy: { field: CREATED_AT, direction: DESC }) {
    nodes { environment state createdAt commitOid }
  }`,
);

export interface DeploymentsFields {
  deployments: List<{ environment: string | null; state: string | null; createdAt: string; commitOid: string }>;
}
