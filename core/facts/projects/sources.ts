import { ECOSYSTEMS } from '../../catalog/ecosystems/table.js';
import { baseName } from '../../paths.js';
import type { Ecosystem } from './types.js';

const ECOSYSTEM_OF_EXTENSION = new Map(
  ECOSYSTEMS.flatMap(({ ecosystem, extensions }) => extensions.map((extension) => [extension, ecosystem] as const)),
);
const OTHER_LANGUAGES = new Set([
  '.lua',
  '.hs',
  '.ml',
  '.clj',
  '.jl',
  '.r',
  '.pl',
  '.pm',
  '.nim',
  '.cr',
  '.sol',
  '.tf',
]);

const TEST_NAME = /^(?:test_|conftest\.)|[._](?:test|spec)\.\w+$|[a-z]Tests?\.\w+$/;
const SETTINGS_NAME = /^\.|\.(?:config|conf|min)\.\w+$|^(?:setup|noxfile)\.py$/;

const suffixOf = (path: string): string => path.slice(path.lastIndexOf('.')).toLowerCase();

/** The ecosystem of a program file's language. */
export const ecosystemOfFile = (path: string): Ecosystem | undefined => ECOSYSTEM_OF_EXTENSION.get(suffixOf(path));

/** Whether the name is that of a program file, and not that of a test or of a tool's settings. */
export function isProgramName(path: string): boolean {
  if (ecosystemOfFile(path) === undefined && !OTHER_LANGUAGES.has(suffixOf(path))) return false;
  const name = baseName(path);
  return !TEST_NAME.test(name) && !SETTINGS_NAME.test(name);
}
