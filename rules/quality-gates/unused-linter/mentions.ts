// Everywhere that a tool could be run from. One that any of these so much as names is given the benefit of the doubt.
import {
  activeLines,
  type Command,
  type ConfiguredTool,
  type Facts,
  type Files,
  INSTALLS,
  LINT_BUNDLES,
  LINT_SERVICES,
  NAMES_WITHOUT_RUNNING,
  once,
  unique,
  WHOLE,
} from '../../../core/unstable.js';

/** Each name whole, and each of its parts: `golangci/golangci-lint-action` also gives `golangci`. */
function namesIn(texts: readonly string[]): Set<string> {
  const words = unique(texts.flatMap((text) => text.toLowerCase().split(/[^a-z0-9-]+/)));
  return new Set(words.flatMap((word) => [word, word.replace(/^-+|-action$/g, ''), ...word.split('-')]));
}

/** To install a tool, or to speak of it in a comment, is not to run it. */
const withoutInstalls = (line: string): string[] =>
  (line.split(' # ', 1)[0] ?? '').split(/&&|;|\n/).filter((part) => !INSTALLS.test(part));

/** The names in every command, and in every file that a command passes through. */
function namesAround(commands: readonly Command[], files: Files): Set<string> {
  const paths = commands.flatMap(({ location, scripts, tasks }) => [
    location.path,
    ...scripts,
    ...tasks.map((task) => task.location.path),
  ]);
  const sources = unique(paths).filter((path) => !NAMES_WITHOUT_RUNNING.test(path));
  const links = commands.flatMap(({ runs, looseEnds }) => [...runs, ...looseEnds].flatMap(({ chain }) => chain));
  const lines = sources.flatMap((path) => activeLines(files, path)).filter((line) => !line.startsWith('['));
  return namesIn([...unique(links.map((link) => link.text)), ...lines].flatMap(withoutInstalls));
}

/** Guidance may spell a command in a way that could not be followed. */
function namesInCodeBlocks({ guidance }: Facts): Set<string> {
  const blocks = guidance.documents.flatMap((document) => document.blocks.filter(({ kind }) => kind === 'code'));
  return namesIn(
    blocks.flatMap(({ text }) => text.split('\n')).filter((line) => !/\b(?:install|add)\b|[─│]/.test(line)),
  );
}

/** Tells whether no command runs a tool, no script names it, and no service runs whatever is configured. */
export function createUnusedTest(facts: Facts): (tool: ConfiguredTool) => boolean {
  const { files, lens } = facts;
  // A sibling package, or another agent's guide, may be what runs it.
  const { all } = facts.through(WHOLE).commands;
  const run = namesIn(
    unique(all.flatMap(({ runs }) => runs.filter(({ effects }) => effects.length > 0).map(({ tool }) => tool))),
  );
  const named = once(
    () => new Set([...namesAround(all, files), ...namesInCodeBlocks(facts.through({ scope: lens.scope }))]),
  );
  const mayRunAnywhere = once(() => LINT_SERVICES.some(files.isFile) || LINT_BUNDLES.some((name) => named().has(name)));

  return ({ names }) => {
    if (names.some((name) => run.has(name))) return false;
    return !mayRunAnywhere() && !names.some((name) => named().has(name));
  };
}
