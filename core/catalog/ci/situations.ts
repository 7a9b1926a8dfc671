import picomatch from 'picomatch';
import { baseBranchesIn } from '../../branches.js';
import { unique } from '../../collections.js';
import { matchesRegex, repeatsTooOften } from '../../syntax/patterns.js';
import type { Trigger } from './types.js';

/** One way in which a pipeline can start. Conditions are evaluated against each in turn. */
export interface Situation {
  trigger: Trigger;
  /** `push`, `request`, `queue`, `tag`, `manual` or `schedule`, unless a reader has its own names. */
  event: string;
  /** The branch being built. Absent for a tag. */
  branch?: string;
  /** The base branch. */
  base: string;
}

/** Stands for the branch of an ordinary change. It is short, so that no pattern can spend long on it. */
export const TOPIC_BRANCH = 'topic';

/** The situations of a system that builds every push unless told otherwise, limited to the given events. */
export function commonSituations(text: string, events: readonly string[]): Situation[] {
  const bases = baseBranchesIn(text);
  const [base] = bases;
  const all: Situation[] = [
    { trigger: 'proposal', event: 'push', branch: TOPIC_BRANCH, base },
    ...bases.flatMap((name): Situation[] => [
      { trigger: 'proposal', event: 'request', branch: TOPIC_BRANCH, base: name },
      { trigger: 'base-push', event: 'push', branch: name, base: name },
    ]),
    { trigger: 'merge-queue', event: 'queue', branch: TOPIC_BRANCH, base },
    { trigger: 'tag', event: 'tag', base },
    { trigger: 'manual', event: 'manual', branch: base, base },
    { trigger: 'schedule', event: 'schedule', branch: base, base },
  ];
  return all.filter(({ event }) => events.includes(event));
}

/** What holds in none of the usual situations still runs in some other. */
export function triggersOf(situations: readonly Situation[]): Trigger[] {
  return situations.length > 0 ? unique(situations.map(({ trigger }) => trigger)) : ['other'];
}

/** Whether a branch is the one that a name, a glob or a `/pattern/` means. */
export function matchesBranch(branch: string, pattern: string): boolean {
  if (pattern.startsWith('/')) return matchesRegex(branch, pattern) === true;
  if (pattern === '' || pattern.length > 200 || repeatsTooOften(pattern)) return false;
  return picomatch.isMatch(branch, pattern.replace(/^refs\/heads\//, ''), { noextglob: true });
}

/** An empty `only` lets every branch through. An entry with `!` excludes. */
export function passesBranchFilter(branch: string, only: readonly string[], except: readonly string[] = []): boolean {
  const wanted = only.filter((pattern) => !pattern.startsWith('!'));
  const unwanted = [...except, ...only.filter((pattern) => pattern.startsWith('!')).map((text) => text.slice(1))];
  const matches = (pattern: string) => matchesBranch(branch, pattern);
  return (wanted.length === 0 || wanted.some(matches)) && !unwanted.some(matches);
}
