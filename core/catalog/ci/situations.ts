import picomatch from 'picomatch';
import { unique } from '../../collections.js';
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

const USUAL_BASES = ['main', 'master', 'trunk'];
const OTHER_BASES = ['develop', 'development', 'dev', 'canary', 'next'];
const MOST_REPEATS = 8;
const NESTED_REPEAT = /[*+}]\)[*+{]/;

export const isBaseName = (name: string): boolean => USUAL_BASES.includes(name) || OTHER_BASES.includes(name);

/** What the base branch may be called, going by the words of a pipeline. */
export function baseBranchesIn(text: string): [string, ...string[]] {
  const words = new Set(text.split(/[^\w.-]+/));
  const usual = USUAL_BASES.filter((name) => words.has(name));
  const [first = 'main', ...rest] = usual.length > 0 ? usual : OTHER_BASES.filter((name) => words.has(name));
  return [first, ...rest];
}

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

const repeatsIn = (pattern: string): number => pattern.split(/[*+?{]/).length - 1;

/** Tests a pattern written as `/source/flags`. Undefined when it is broken, or could take long. */
export function matchesRegex(text: string, literal: string): boolean | undefined {
  const end = literal.lastIndexOf('/');
  const source = literal.startsWith('/') && end > 0 ? literal.slice(1, end) : literal;
  if (repeatsIn(source) > MOST_REPEATS || NESTED_REPEAT.test(source) || text.length > 24) return undefined;
  try {
    return new RegExp(source, literal.slice(end + 1) === 'i' ? 'i' : '').test(text);
  } catch {
    return undefined;
  }
}

/** Whether a branch is the one that a name, a glob or a `/pattern/` means. */
export function matchesBranch(branch: string, pattern: string): boolean {
  if (pattern.startsWith('/')) return matchesRegex(branch, pattern) === true;
  if (pattern === '' || pattern.length > 200 || repeatsIn(pattern) > MOST_REPEATS) return false;
  return picomatch.isMatch(branch, pattern.replace(/^refs\/heads\//, ''), { noextglob: true });
}

/** An empty `only` lets every branch through. An entry with `!` excludes. */
export function passesBranchFilter(branch: string, only: readonly string[], except: readonly string[] = []): boolean {
  const wanted = only.filter((pattern) => !pattern.startsWith('!'));
  const unwanted = [...except, ...only.filter((pattern) => pattern.startsWith('!')).map((text) => text.slice(1))];
  const matches = (pattern: string) => matchesBranch(branch, pattern);
  return (wanted.length === 0 || wanted.some(matches)) && !unwanted.some(matches);
}
