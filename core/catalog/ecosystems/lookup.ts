import { memoizeWeakly, uniqueBy } from '../../collections.js';
import { baseName } from '../../paths.js';
import { OTHER_PROGRAM_EXTENSIONS } from './others.js';
import type { Ecosystem } from './types.js';

export interface EcosystemLookup {
  /** One for each id. A pack's replaces a built-in one. */
  all: readonly Ecosystem[];
  withId(id: string): Ecosystem | undefined;
  /** The ecosystem of a program file's language. */
  ofFile(path: string): Ecosystem | undefined;
  /** Whether the file holds a program, in a language with or without an ecosystem. */
  isProgram(path: string): boolean;
  /** Whether it is a program that is named neither as a test nor as a tool's settings. */
  isProductProgram(path: string): boolean;
}

const TEST_NAME = /^(?:test_|conftest\.)|[._](?:test|spec)\.\w+$|[a-z]Tests?\.\w+$/;
const SETTINGS_NAME = /^\.|\.(?:config|conf|min)\.\w+$/;

const suffixOf = (path: string): string => path.slice(path.lastIndexOf('.')).toLowerCase();

const lookupOf = memoizeWeakly((listed: readonly Ecosystem[]): EcosystemLookup => {
  const all = uniqueBy(listed, ({ id }) => id);
  const indexBy = (keysOf: (ecosystem: Ecosystem) => readonly string[]) =>
    new Map(all.toReversed().flatMap((ecosystem) => keysOf(ecosystem).map((key) => [key, ecosystem] as const)));
  const byId = indexBy(({ id }) => [id]);
  const byExtension = indexBy(({ extensions }) => extensions);
  const settings = indexBy(({ settingsPrograms = [] }) => settingsPrograms);
  const programExtensions = new Set([...byExtension.keys(), ...OTHER_PROGRAM_EXTENSIONS]);
  const isProgram = (path: string) => programExtensions.has(suffixOf(path));
  return {
    all,
    withId: (id) => byId.get(id),
    ofFile: (path) => byExtension.get(suffixOf(path)),
    isProgram,
    isProductProgram(path) {
      if (!isProgram(path)) return false;
      const name = baseName(path);
      return !TEST_NAME.test(name) && !SETTINGS_NAME.test(name) && !settings.has(name);
    },
  };
});

/** Takes the `knowledge`. */
export const ecosystemsOf = ({ ecosystems }: { ecosystems: readonly Ecosystem[] }): EcosystemLookup =>
  lookupOf(ecosystems);
