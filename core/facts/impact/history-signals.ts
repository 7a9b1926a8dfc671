// What past commits say about where a task lies.
import { matchField, rarity, sharesOfBest } from './bm25.js';
import type { Commit, CommitLog } from './commits.js';
import type { Query } from './query.js';

/** What is left of a commit's vote, however old it is. */
const LASTING = 0.25;

const voteOf = ({ freshness, files }: Commit): number => (LASTING + freshness) / Math.sqrt(files.length);

function tally(commits: readonly Commit[], weightOf: (commit: Commit, index: number) => number): Map<string, number> {
  const votes = new Map<string, number>();
  for (const [index, commit] of commits.entries()) {
    const weight = weightOf(commit, index);
    if (weight > 0) for (const path of commit.files) votes.set(path, (votes.get(path) ?? 0) + weight);
  }
  return votes;
}

export function historySignals(query: Query, paths: readonly string[], { commits }: CommitLog) {
  const { scores, counts, weights, holders } = matchField(
    query,
    commits.map(({ subject }) => subject),
    0.5,
  );
  const likeness = sharesOfBest(scores);
  const alike = tally(commits, (commit, index) => (likeness[index] ?? 0) ** 2 * voteOf(commit));
  const byTerm = query.terms.map((_, term) =>
    tally(commits, (commit, at) => (counts[at]?.[term] ? voteOf(commit) : 0)),
  );
  const wordVotes = (path: string) =>
    byTerm.reduce((sum, votes, term) => {
      const share = (votes.get(path) ?? 0) / ((holders[term] ?? 0) + 1);
      return sum + (weights[term] ?? 0) * Math.sqrt(share);
    }, 0);
  return {
    /** The votes of the commits that changed a file, by how much their subjects resemble the task. */
    subjects: sharesOfBest(paths.map((path) => Math.sqrt(alike.get(path) ?? 0))),
    /** For each word of the task, the share of the commits with that word which changed the file. */
    subjectWords: sharesOfBest(paths.map(wordVotes)),
    /** A word that many subjects have is the project's way of speaking, and says little of one task. */
    emphasis: holders.map((held) => rarity(held, commits.length)),
  };
}

/** For each other file, about what share of this file's commits changed it too. */
export function coChangeShares(path: string, log: CommitLog): Map<string, number> {
  const own = log.commitsOf(path);
  const shares = tally(own, ({ files }) => 1 / Math.sqrt(files.length) / (own.length + 2));
  shares.delete(path);
  return shares;
}
