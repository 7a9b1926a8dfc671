// Whether what stands above a package works on it, or only on its siblings.

import type { PathRoute } from '../../catalog/ci/types.js';
import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { packageNamedBy, selectionOf } from '../../catalog/runners/selectors.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import { namesOfTool, toolboxOf } from '../../catalog/tools/toolbox.js';
import { memoize, once } from '../../collections.js';
import { baseName, isWithin, joinPath, overlaps } from '../../paths.js';
import { type PathFilter, watcherOf } from '../../syntax/path-filters.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { wordsOf } from '../../text.js';
import type { Project } from '../projects/types.js';
import type { ReadContext } from '../types.js';

/** What cannot be told counts as covering. */
export interface Coverage {
  /** Whether the path belongs to a package that neither holds the scope nor lies in it. */
  isSibling(path: string): boolean;
  run(run: ToolRun): boolean;
  /** Whether a change in the scope can start it. */
  route(route: PathRoute | undefined): boolean;
}

/** The path after such an option is not what the tool works on. */
const SIDE_OPTION = /^-[co]$|^--?[\w-]{0,20}(?:config|ignore|exclude|out|report|cache|cov|rules|require)/;
/** From the segment with a wildcard, a variable, `...` or `::` on, a word names no one place. */
const OPEN_END = /[*?{[$]|\.\.\./;
const UNREADABLE_SELECTOR = /[$[{…]|\.\.\./;

function placeNamedBy(word: string, directory: string): string | undefined {
  const segments = (word.split('::', 1)[0] ?? '').split('/');
  const open = segments.findIndex((segment) => OPEN_END.test(segment));
  return joinPath(directory, (open === -1 ? segments : segments.slice(0, open)).join('/'));
}

export function coverageOf(
  { files, facts, knowledge }: Pick<ReadContext, 'files' | 'facts' | 'knowledge'>,
  scope: string,
): Coverage {
  const { projects } = facts;
  const ecosystems = ecosystemsOf(knowledge);
  const near = once(() => projects.all.filter(({ directory }) => overlaps(directory, scope)));
  const languages = once(() => {
    const declared = near().filter(({ directory }) => isWithin(directory, scope));
    const found = [
      ...declared.map(({ ecosystem }) => ecosystem),
      ...files.under(scope).flatMap((path) => ecosystems.ofFile(path)?.id ?? []),
    ];
    return new Set<string>(found);
  });
  const isSibling = (path: string) =>
    !overlaps(path, scope) && !overlaps(projects.owning(path)?.directory ?? '', scope);

  function isNamedBy(selector: string, { name = '', directory }: Project): boolean {
    const pattern = packageNamedBy(selector);
    const names = [name, baseName(name), directory, baseName(directory)];
    return pattern !== '' && (names.some((each) => fitsWildcard(each, pattern)) || directory.endsWith(`/${pattern}`));
  }

  /** A name that no package has, or that of the root, rules nothing out. */
  const selects = memoize((selector: string) => {
    if (UNREADABLE_SELECTOR.test(selector) || near().some((project) => isNamedBy(selector, project))) return true;
    return !projects.all.some((project) => isNamedBy(selector, project));
  });

  function isSelected(argv: readonly string[]): boolean {
    const { wanted = [], unwanted = [] } = selectionOf(argv, knowledge) ?? {};
    const owner = projects.owning(scope);
    if (owner && isWithin(owner.directory, scope) && unwanted.some((name) => isNamedBy(name, owner))) return false;
    return wanted.length === 0 || wanted.some(selects);
  }
  const isSelectedBy = memoize((text: string) => isSelected(wordsOf(text)));

  const watches = memoize((filter: string) => files.under(scope).some(watcherOf(JSON.parse(filter))));
  const isWatched = ({ paths, ignored }: PathFilter) => watches(JSON.stringify({ paths, ignored }));

  /** The place that an argument aims a tool at. A bare word such as `test` may be a subcommand. */
  function targetOf(word: string, { directory, script, effects }: ToolRun): string | undefined {
    const path = word.startsWith('-') ? undefined : placeNamedBy(word, directory);
    if (path === undefined || path === script || !(path === '' || files.exists(path))) return undefined;
    if (overlaps(path, scope) || isSibling(path)) return path;
    const isTest = effects.includes('test');
    // A package without tests of its own may be tested from a folder above.
    if (isTest && isTestFolder(path) && facts.tests.under(scope).length === 0) return scope;
    return !script && word.includes('/') && (isTest || files.isDirectory(path)) ? path : undefined;
  }

  /** The places that a tool's own settings aim it at. */
  function defaultTargetsOf(toolRun: ToolRun): string[] {
    const [program = ''] = wordsOf(toolRun.tool);
    const tool = toolboxOf(knowledge.tools).tools.find(
      (each) => each.defaultTargets && namesOfTool(each).includes(program),
    );
    const places = tool?.defaultTargets?.(toolRun, files) ?? [];
    return places.flatMap((place) => targetOf(`./${place}`, { ...toolRun, directory: '' }) ?? []);
  }

  function run(toolRun: ToolRun): boolean {
    const { directory, tool, argv, chain, script, keptTo } = toolRun;
    if (isWithin(directory, scope)) return true;
    if (!isWithin(scope, directory)) return false;
    const language = toolboxOf(knowledge.tools).ecosystemOf(tool);
    if (language && languages().size > 0 && !languages().has(language)) return false;
    if (script && isSibling(script) && !projects.owning(script)?.side) return false;
    if (!isSelected(argv) || !chain.every(({ text }) => isSelectedBy(text))) return false;
    if (keptTo && !isWatched({ paths: keptTo, ignored: [] })) return false;
    const operands = argv.slice(1).filter((_, index) => !SIDE_OPTION.test(argv[index] ?? ''));
    const targets = operands.flatMap((word) => targetOf(word, toolRun) ?? []);
    const aims = targets.length > 0 ? targets : defaultTargetsOf(toolRun);
    return aims.length === 0 || aims.some((path) => overlaps(path, scope));
  }

  const route = (it: PathRoute | undefined) => !it || isWatched(it);
  return { isSibling, run, route };
}
