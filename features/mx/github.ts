import { agentsMarking } from '../../core/catalog/agents/marks.js';
import { unique } from '../../core/collections.js';
import type { Issue } from '../../core/model/mx.js';
import { type GitHubClient, GitHubError, type Page, present } from '../../core/observed/github/client.js';
import { loginOf, signatureOf } from '../../core/observed/github/pull-requests.js';
import {
  type Actor,
  type GitActor,
  type List,
  type OfRepository,
  ofRepository,
} from '../../core/observed/github/queries.js';
import type { Remote } from '../../core/observed/repository.js';
import { originOf } from './issues/body.js';
import type { ReviewedChange } from './metrics/convergence.js';
import type { Window } from './window.js';

const MOST = { issues: 1500, changes: 500, changesInPage: 25 };

const AUTHOR = 'author { __typename login }';
const ISSUE_FIELDS = `number title body state stateReason createdAt ${AUTHOR} labels(first: 50) { nodes { name } }`;

const latest = (connection: string, order: string, fields: string) =>
  ofRepository(
    `page: ${connection}(first: $first, after: $after, orderBy: { field: ${order}, direction: DESC }) {
      pageInfo { hasNextPage endCursor } nodes { ${fields} }
    }`,
    ', $first: Int!, $after: String',
  );

const ISSUES = latest('issues', 'CREATED_AT', ISSUE_FIELDS);

// Open and abandoned requests count too: the merged ones alone would leave out most disagreement.
const CHANGES = latest(
  'pullRequests',
  'UPDATED_AT',
  `number updatedAt body ${AUTHOR}
  reviews(last: 100, states: [APPROVED, CHANGES_REQUESTED]) { nodes { state submittedAt ${AUTHOR} } }
  commits(last: 50) { nodes { commit { message author { name email } } } }`,
);

interface IssueNode {
  number: number;
  title: string;
  body: string;
  state: string;
  stateReason: string | null;
  createdAt: string;
  author: Actor;
  labels: List<{ name: string }>;
}

interface ChangeNode {
  number: number;
  updatedAt: string;
  body: string;
  author: Actor;
  reviews: List<{ state: string; submittedAt: string | null; author: Actor }>;
  commits: List<{ commit: { message: string; author: GitActor } }>;
}

export interface Tracker {
  /** Undefined when GitHub does not show them. */
  issuesIn(window: Window): Promise<Issue[] | undefined>;
  issuesNumbered(numbers: readonly number[]): Promise<Issue[]>;
  changesIn(window: Window): Promise<ReviewedChange[]>;
  /** What could not be read so far. */
  notes: readonly string[];
}

function issueOf(node: IssueNode): Issue {
  const closedAs = ['NOT_PLANNED', 'DUPLICATE'].includes(node.stateReason ?? '') ? 'dropped' : 'done';
  return {
    id: `#${node.number}`,
    title: node.title,
    body: node.body,
    labels: present(node.labels?.nodes).map(({ name }) => name),
    state: node.state === 'OPEN' ? 'open' : closedAs,
    source: 'host',
    time: node.createdAt,
    author: loginOf(node.author),
    ...originOf(node.body),
  };
}

function changeOf({ number, updatedAt, body, author, reviews, commits }: ChangeNode): ReviewedChange {
  const marks = present(commits?.nodes).flatMap(({ commit }) =>
    agentsMarking(signatureOf(commit.author), commit.message),
  );
  return {
    number,
    time: updatedAt,
    reader: 'host',
    author: loginOf(author),
    agents: unique([...marks, ...agentsMarking('', body)]),
    reviews: present(reviews?.nodes).flatMap(({ state, submittedAt, author: reviewer }) => {
      if (!submittedAt || !['APPROVED', 'CHANGES_REQUESTED'].includes(state)) return [];
      return {
        author: loginOf(reviewer),
        state: state === 'APPROVED' ? 'approved' : 'changes-requested',
        time: submittedAt,
      };
    }),
  };
}

export function createTracker(client: GitHubClient, { owner, name }: Pick<Remote, 'owner' | 'name'>): Tracker {
  const notes: string[] = [];

  /** Pages back to the start of the window. A token that may not read one subject can still read the other. */
  async function recent<Node>(
    subject: string,
    query: string,
    isOld: (node: Node) => boolean,
    most: number,
    size = 100,
  ) {
    try {
      const { nodes, errors, complete } = await client.list<OfRepository<{ page: Page<Node> }>, Node>(
        query,
        { owner, name },
        { size, pick: ({ repository }) => repository?.page, enough: (seen) => seen.length >= most || seen.some(isOld) },
      );
      if (errors[0]) notes.push(`GitHub showed only part of the ${subject}: ${errors[0]}`);
      if (nodes.length >= most && !nodes.some(isOld))
        notes.push(`Only the latest ${nodes.length} ${subject} were read.`);
      return complete || nodes.length > 0 ? nodes : undefined;
    } catch (error) {
      if (!(error instanceof GitHubError && error.kind === 'refused')) throw error;
      notes.push(`Nothing is known of the ${subject}. ${error.message}`);
      return undefined;
    }
  }

  return {
    notes,
    async issuesIn({ from }) {
      const isOld = ({ createdAt }: IssueNode) => Date.parse(createdAt) <= from;
      return (await recent('issues', ISSUES, isOld, MOST.issues))?.map(issueOf);
    },
    async changesIn({ from }) {
      const isOld = ({ updatedAt }: ChangeNode) => Date.parse(updatedAt) <= from;
      return (await recent('pull requests', CHANGES, isOld, MOST.changes, MOST.changesInPage))?.map(changeOf) ?? [];
    },
    async issuesNumbered(numbers) {
      if (numbers.length === 0) return [];
      const fields = unique(numbers).map((number) => `n${number}: issue(number: ${number}) { ${ISSUE_FIELDS} }`);
      const { data, errors } = await client.request<OfRepository<Record<string, IssueNode | null>>>(
        ofRepository(fields.join('\n')),
        { owner, name },
      );
      if (errors[0]) notes.push(`GitHub showed only part of the ranked issues: ${errors[0]}`);
      return present(Object.values(data.repository ?? {})).map(issueOf);
    },
  };
}
