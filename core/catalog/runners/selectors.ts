// How workspace tools are told which packages to work on.

import { baseName } from '../../paths.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';

/** Names, folders or patterns of packages. */
export interface Selection {
  wanted: string[];
  unwanted: string[];
}

interface Selector {
  programs: string;
  picks: string;
  skips?: string;
  /** With one of these words, it works on more than the packages that it names. */
  widens?: string;
}

const SELECTORS: readonly Selector[] = [
  // `cargo run` starts one crate's program, which may check any other.
  { programs: 'cargo cross', picks: '-p --package --manifest-path', skips: '--exclude', widens: 'run' },
  { programs: 'uv', picks: '--package', widens: '--all-packages' },
  {
    programs: 'mvn mvnw mvnd',
    picks: '-pl --projects -f --file',
    widens: '-am --also-make -amd --also-make-dependents',
  },
  { programs: 'gradle gradlew', picks: '-p --project-dir' },
  { programs: 'pnpm bun turbo', picks: '--filter -F' },
  { programs: 'npm', picks: '--workspace -w' },
  { programs: 'lerna', picks: '--scope', skips: '--ignore' },
  { programs: 'docker podman build-push-action', picks: '-f --file' },
  { programs: 'nx', picks: '-p --projects', skips: '--exclude' },
];

const BY_PROGRAM = new Map(SELECTORS.flatMap((row) => wordsOf(row.programs).map((name) => [name, row] as const)));

/** The projects of tasks such as `:api:test`. A task without one runs in all of them. */
function gradleProjects(args: readonly string[]): string[] {
  const { operands } = parseArguments(args, wordsOf('-x --exclude-task --tests --console --max-workers'));
  const projects = operands.filter((task) => task !== 'clean').map((task) => task.split(':').slice(0, -1).join('/'));
  return projects.includes('') ? [] : projects;
}

export function selectionOf([program = '', ...args]: readonly string[]): Selection | undefined {
  if (program === 'yarn' && args[0] === 'workspace') return { wanted: args.slice(1, 2), unwanted: [] };
  const selector = BY_PROGRAM.get(baseName(program));
  if (!selector || wordsOf(selector.widens ?? '').some((word) => args.includes(word))) return undefined;
  const [picks, skips] = [wordsOf(selector.picks), wordsOf(selector.skips ?? '')];
  const { values } = parseArguments(args, [...picks, ...skips]);
  const listed = (options: string[]) => values(...options).flatMap((list) => list.replace(/["']/g, '').split(','));
  const picked = [...listed(picks), ...(selector.programs.includes('gradle') ? gradleProjects(args) : [])];
  const isNegated = (name: string) => name.startsWith('!');
  return {
    wanted: picked.filter((name) => !isNegated(name)),
    unwanted: [...listed(skips), ...picked.filter(isNegated).map((name) => name.slice(1))],
  };
}

/** The name or folder in a selector, without the group before it or the build file after it. */
export const packageNamedBy = (selector: string): string =>
  selector.replace(/^\.?\/|^[\w.-]*:|\/(?:Cargo\.toml|pom\.xml|Dockerfile)?$/g, '');
