import { sha256 } from '../../core/digest.js';
import { createClient, type GitHubClient, GitHubError, type Page } from '../../core/observed/github/client.js';
import type { Connection } from '../../core/observed/github/connection.js';
import type { PullRequest } from './event.js';
import { annotate } from './runner.js';

interface Comment {
  id: string;
  body: string;
  viewerDidAuthor: boolean;
}

interface CommentsAnswer {
  repository: { pullRequest: { id: string; comments: Page<Comment> | null } | null } | null;
}

interface Content {
  summary: string;
  /** Without news, an earlier comment is brought up to date, and none is added. */
  hasNews: boolean;
}

const COMMENTS = `query($owner: String!, $name: String!, $number: Int!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      id
      comments(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes { id body viewerDidAuthor } }
    }
  }
}`;
const ADD = `mutation($id: ID!, $body: String!) {
  addComment(input: { subjectId: $id, body: $body }) { commentEdge { node { id } } }
}`;
const UPDATE = `mutation($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { issueComment { id } }
}`;

/** Each package that a workflow scores keeps a comment of its own. */
function markerOf(scope: string): string {
  const suffix = scope === '' ? '' : ` ${sha256(scope, 12)}`;
  return `<!-- fluency-lint${suffix} -->`;
}

/** Writes the one comment. The gate does not depend on it, so only a token that GitHub does not know is an error. */
export async function publishComment(connection: Connection, target: PullRequest, scope: string, content: Content) {
  try {
    await writeComment(createClient(connection), target, markerOf(scope), content);
  } catch (error) {
    if (!(error instanceof GitHubError) || error.kind === 'unauthorized') throw error;
    const instead = 'The result is in the job summary.';
    if (error.kind !== 'refused') return annotate('warning', `No comment was written. ${error.message} ${instead}`);
    annotate('notice', `The token may not comment, as on a fork or without pull-requests: write. ${instead}`);
  }
}

async function writeComment(client: GitHubClient, target: PullRequest, marker: string, content: Content) {
  // Anyone can paste the marker into a comment, and a reply can quote it.
  const isOurs = ({ body, viewerDidAuthor }: Comment) => viewerDidAuthor && body.startsWith(marker);
  const { owner, name, number } = target;
  let subject: string | undefined;
  const { nodes, complete, errors } = await client.list<CommentsAnswer, Comment>(
    COMMENTS,
    { owner, name, number },
    {
      pick({ repository }) {
        subject = repository?.pullRequest?.id;
        return repository?.pullRequest?.comments;
      },
      enough: (comments) => comments.some(isOurs),
    },
  );

  const body = `${marker}\n${content.summary}`;
  const earlier = nodes.find(isOurs);
  if (earlier?.body.trim() === body.trim()) return;
  if (!earlier && !content.hasNews) return;
  // A new comment could be a second one, if the first is on a page that did not come.
  if (!earlier && !complete) {
    const kind = errors.some((message) => message.includes('not accessible')) ? 'refused' : 'unavailable';
    throw new GitHubError(kind, `The comments could not all be read. ${errors[0] ?? ''}`.trim());
  }
  await client.request(earlier ? UPDATE : ADD, { id: earlier?.id ?? subject, body });
}
