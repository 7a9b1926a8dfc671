import type { Facts } from '../../core/facts/types.js';

export const PROGRAM = 'fluency-lint';

/** A copy that the project did not install runs its JavaScript configuration and packs only when told to. */
export const TRUST = '--trust';

/** The packs that a job or a hook must have beside the linter. */
export interface PackNeeds {
  /** As the user gave them for `npm install`. */
  given: readonly string[];
  /** The names of those that the configuration takes from beside the linter. */
  used: readonly string[];
  /** Whether the configuration also takes code of the repository. */
  hasOwnCode: boolean;
  /** Whether it takes a preset from another repository. */
  hasSource: boolean;
}

/** Where packs bring all the code, the repository's own needs no leave to run, and a pull request's gets none. */
export const trustFor = ({ given, used, hasOwnCode }: PackNeeds): string[] =>
  given.length + used.length > 0 && !hasOwnCode ? [] : [TRUST];

export const fetchFor = ({ hasSource }: PackNeeds): string[] => (hasSource ? ['--fetch'] : []);

/** How a project runs the copy of the linter that is among its dependencies. */
interface Installation {
  /** The commands that install the dependencies where there is only Node.js. */
  setup: readonly string[];
  program: readonly string[];
}

/** With `--no`, npx never fetches a package of that name from a registry. */
const NPX = ['npx', '--no', '--', PROGRAM];

/** Undefined when the root `package.json` does not depend on the linter. */
export function installationOf({ projects, files }: Facts): Installation | undefined {
  const root = projects.all.find(({ directory, ecosystem }) => directory === '' && ecosystem === 'javascript');
  if (!root?.dependencies.includes(PROGRAM)) return undefined;
  switch (root.tool) {
    case 'pnpm':
      return { setup: ['corepack enable', 'pnpm install'], program: ['pnpm', 'exec', PROGRAM] };
    case 'yarn':
      return { setup: ['corepack enable', 'yarn install'], program: ['yarn', 'run', PROGRAM] };
    case 'bun':
      return { setup: ['npm install --global bun', 'bun install'], program: NPX };
    default:
      return { setup: [files.isFile('package-lock.json') ? 'npm ci' : 'npm install'], program: NPX };
  }
}
