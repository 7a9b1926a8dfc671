// Test runners that are told to run only the tests of some name.
import { extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { wordsOf } from '../../text.js';
import { flagValues, freeOperandsOf } from './arguments.js';
import { list } from './rows.js';
import { SUBCOMMANDS } from './rust/shared.js';
import { anyFileHolds } from './selections.js';
import type { Idleness, Invocation } from './types.js';

interface NameFilter {
  tools: string;
  /** Without any, the names are its operands. */
  flags?: string;
  /** The files in which such a name would stand. */
  extensions: string;
  /** It fails when no test is selected. */
  fails?: boolean;
}

const SCRIPTS = '.js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte .feature';
const FILTERS: readonly NameFilter[] = [
  {
    tools: 'jest, vitest, bun test, node, tsx, react-scripts test',
    flags: '-t --testNamePattern --test-name-pattern',
    extensions: SCRIPTS,
  },
  { tools: 'mocha, jasmine, deno test', flags: '-g --grep --fgrep --filter', extensions: SCRIPTS },
  { tools: 'playwright test', flags: '-g --grep', extensions: SCRIPTS, fails: true },
  { tools: 'cargo test, cargo t', extensions: '.rs' },
  { tools: 'dotnet test', flags: '--filter', extensions: '.cs .fs .vb .feature .csproj .props' },
  { tools: 'rspec', flags: '-e --example -t --tag', extensions: '.rb' },
  { tools: 'phpunit, pest', flags: '--filter --group', extensions: '.php' },
  { tools: 'swift test', flags: '--filter', extensions: '.swift' },
  { tools: 'unittest', flags: '-k', extensions: '.py', fails: true },
  { tools: 'mvn', flags: '-Dtest', extensions: '.java .kt .groovy .scala', fails: true },
  { tools: 'gradle', flags: '--tests', extensions: '.java .kt .groovy .scala', fails: true },
];

/** A word that a test's name must hold. No negation, variable or optional part stands in such a filter. */
const PLAIN_FILTER = /^\^?[\w@][\w @.:*|&=~-]*\$?$/;
const PROPERTY = /\b(?:FullyQualifiedName|DisplayName|Name|ClassName|(?:Test)?Category)[=~]/gi;
/** With these, a file puts the names of its tests together when it runs. */
const MAKES_NAMES = [
  /\.each\b|\b(?:it|test|describe)\((?:`[^`\n]{0,200}\$\{|\w)/,
  /\bit ["'][^\n]{0,200}#\{/,
  /paste!|rstest|test_case|libtest_mimic|datatest/,
];

function patternsOf(call: Invocation, { flags }: NameFilter): string[] {
  if (flags) return flagValues(call, ...wordsOf(flags));
  // After `--`, flags such as `--skip` and `--nocapture` stand among further names.
  if (call.argv.includes('--') && !call.argv.slice(call.argv.indexOf('--')).every((word) => word.startsWith('-'))) {
    return [];
  }
  const names = freeOperandsOf(call).filter((word) => !SUBCOMMANDS.includes(word) && !word.startsWith('+'));
  const mayHaveMore = call.argv.some((word, index) => index > 1 && word.includes('$'));
  return mayHaveMore ? [] : names;
}

/** Only a word that no source file and no path holds shows that nothing is selected. */
export function selectsNoName(tool: string, call: Invocation, files: Files): Idleness | undefined {
  const filter = FILTERS.find(({ tools }) => list(tools).includes(tool));
  const patterns = filter ? patternsOf(call, filter) : [];
  if (!filter || patterns.length === 0 || !patterns.every((pattern) => PLAIN_FILTER.test(pattern))) return undefined;
  const extensions = wordsOf(filter.extensions);
  const paths = files.all.filter((path) => extensions.includes(extensionOf(path)));
  if (files.submodules.length > 0) return undefined;

  const choices = patterns.flatMap((pattern) => pattern.replace(PROPERTY, '').toLowerCase().split('|'));
  let unseen = choices.map((choice): string[] => choice.match(/\w{3,}(?![\w*])|\w{3,}(?=\w\*)/g) ?? []);
  const completesChoice = (text: string) => {
    const lower = text.toLowerCase();
    unseen = unseen.map((wanted) => wanted.filter((word) => !lower.includes(word)));
    return MAKES_NAMES.some((pattern) => pattern.test(text)) || unseen.some(({ length }) => length === 0);
  };
  if (completesChoice(paths.join(' ')) || anyFileHolds(files, paths, completesChoice) !== false) return undefined;
  return { cause: `no test matches \`${patterns.join(' ')}\``, passes: !filter.fails };
}
