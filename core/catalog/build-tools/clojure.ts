// The aliases of `deps.edn`. They are read by pattern, for the well-known programs that they start.
import { withoutComments } from '../../syntax/comments.js';
import { enclosed, stringsIn } from '../../syntax/source-text.js';
import { lineFinder } from '../../text.js';
import { callAt, fileAbove, nowhere } from '../runners/support.js';
import type { TaskRunner } from '../runners/types.js';

const CHOSEN_ALIASES = /^-[MXT]:([\w:./-]{1,200})$/;
const ALIAS = /:([\w./-]{1,80})\s{1,200}\{/g;
const MAIN_OPTIONS = /:main-opts\s{1,200}\[/;

/** Each program's entry point, and its name in the tool table. */
const PROGRAMS: readonly (readonly [RegExp, string])[] = [
  [/\bcognitect\.test-runner\b/, 'cognitect-test-runner'],
  [/\bkaocha\.runner\b/, 'kaocha'],
  [/\bclj-kondo\.main\b/, 'clj-kondo'],
  [/\bcljfmt\.main\b/, 'cljfmt'],
];

/** What the alias hands to the program whose namespace follows `-m`. */
function argumentsIn(body: string): string[] {
  const head = MAIN_OPTIONS.exec(body);
  const words = head ? stringsIn(enclosed(body, head.index + head[0].length - 1)).map(({ value }) => value) : [];
  return words.includes('-m') ? words.slice(words.indexOf('-m') + 2) : [];
}

export const clojure: TaskRunner = {
  id: 'clojure',
  programs: ['clojure', 'clj'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const at = argv.findIndex((word) => CHOSEN_ALIASES.test(word));
    const path = fileAbove(files, directory, ['deps.edn']);
    // With `-P` it only fetches what the aliases need.
    if (at === -1 || !path || argv.includes('-P')) return undefined;
    const chosen = argv[at]?.split(':').slice(1) ?? [];
    const code = withoutComments(files.text(path) ?? '', 'semicolon');
    const aliases = [...code.matchAll(ALIAS)].filter(([, name = '']) => chosen.includes(name));
    const calls = aliases.flatMap(({ 0: head, index }) => {
      const body = enclosed(code, index + head.length - 1);
      const program = PROGRAMS.find(([entry]) => entry.test(body))?.[1];
      const location = { path, line: lineFinder(code)(index) };
      return program ? [callAt(location, directory, [program, ...argumentsIn(body), ...argv.slice(at + 1)])] : [];
    });
    return calls.length > 0 ? { steps: calls.slice(-1) } : nowhere(...chosen);
  },
};
