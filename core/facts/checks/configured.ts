import { LINT_BUNDLES, LINT_SERVICES } from '../../catalog/tools/bundles.js';
import { activeLines } from '../../catalog/tools/settings.js';
import { namesOfTool, settingsFilesOf, settingsSectionsOf, toolboxOf } from '../../catalog/tools/toolbox.js';
import type { Tool } from '../../catalog/tools/types.js';
import { once, unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { directoryOf, extensionOf, overlaps } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import type { Command } from '../commands/types.js';
import { type CheckContext, isAside } from './context.js';
import type { ConfiguredTool } from './types.js';

const MOST_OF_A_NAME = 20;
const INSTALLS = /\b(?:pip3?|pipx|npm|go|gem|brew|cargo|apt-get|tool) install |\bname: Install /;
/** These name a tool as a dependency, in prose or in its own settings, without running it. */
const NAMES_WITHOUT_RUNNING =
  /(?:^|\/)(?:package\.json|composer\.json|pyproject\.toml|Cargo\.toml)$|\.(?:mdx?|rst|adoc)$/;

function sectionIn(path: string, key: string, files: Files): Location | undefined {
  const extension = extensionOf(path);
  if (extension === '.json' || extension === '.toml') {
    const node = (extension === '.json' ? files.json(path) : files.toml(path)).get(...key.split('.'));
    return node.exists ? node.location : undefined;
  }
  const line = lineMatching(files.text(path) ?? '', extension === '.xml' ? `>${key}<` : `[${key}]`);
  return line === undefined ? undefined : { path, line };
}

function locate(tool: Tool, context: CheckContext): Location | undefined {
  const { files, scope } = context;
  const own = (...names: string[]) =>
    files
      .named(...names)
      .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), scope) && !isAside(context, path))
      .toSorted((a, b) => a.length - b.length)
      .slice(0, MOST_OF_A_NAME);

  const path = own(...settingsFilesOf(tool)).find(
    (candidate) => activeLines(files, candidate).join('').trim().length > 2,
  );
  if (path !== undefined) return { path, line: 1 };
  for (const { file, key } of settingsSectionsOf(tool)) {
    for (const shared of own(file)) {
      const location = sectionIn(shared, key, files);
      if (location) return location;
    }
  }
  return undefined;
}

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
function namesInCodeBlocks({ facts }: CheckContext): Set<string> {
  const blocks = facts.guidance.documents.flatMap((document) => document.blocks.filter(({ kind }) => kind === 'code'));
  return namesIn(
    blocks.flatMap(({ text }) => text.split('\n')).filter((line) => !/\b(?:install|add)\b|[─│]/.test(line)),
  );
}

export function findConfiguredTools(context: CheckContext, partlyElsewhere: boolean): ConfiguredTool[] {
  const { files, facts } = context;
  const { all } = facts.commands;
  const run = namesIn(
    unique(all.flatMap(({ runs }) => runs.filter(({ effects }) => effects.length > 0).map(({ tool }) => tool))),
  );
  const named = once(() => new Set([...namesAround(all, files), ...namesInCodeBlocks(context)]));
  const mayRunAnywhere = once(
    () => partlyElsewhere || LINT_SERVICES.some(files.isFile) || LINT_BUNDLES.some((name) => named().has(name)),
  );

  function isUnused(tool: Tool): boolean {
    const names = [...namesOfTool(tool), ...(tool.settings?.runBy ?? [])];
    if (names.some((name) => run.has(name))) return false;
    return !mayRunAnywhere() && !names.some((name) => named().has(name));
  }

  return toolboxOf(facts.knowledge.tools).tools.flatMap((tool) => {
    if (!tool.settings) return [];
    const location = locate(tool, context);
    const { title } = tool;
    const { check: command, servesEditors = false } = tool.settings;
    return location ? [{ title, location, command, servesEditors, isUnused: () => isUnused(tool) }] : [];
  });
}
