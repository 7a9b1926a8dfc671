import type { Ecosystem, ImportContext, ImportLanguage } from '../../catalog/ecosystems/types.js';
import { groupBy, memoize, once, unique } from '../../collections.js';
import { extensionOf } from '../../paths.js';

export interface ImportGraph {
  /** The source files that any file imports. */
  importsOf(path: string): readonly string[];
  /** The source files that import it. Only the files in its language are read. */
  importersOf(path: string): readonly string[];
  isComplete(path: string): boolean;
}

export function createImportGraph(
  context: Omit<ImportContext, 'isSource'>,
  ecosystems: readonly Ecosystem[],
): ImportGraph {
  const languages = ecosystems.flatMap(({ imports }) => imports ?? []).reverse();
  const byExtension = new Map(languages.flatMap((each) => each.extensions.map((ending) => [ending, each] as const)));
  const languageOf = (path: string) => byExtension.get(extensionOf(path));
  const known = new Set(context.sources);
  const isSource = (path: string) => known.has(path);
  const byLanguage = once(() => groupBy(context.sources, languageOf));
  const sourcesIn = (language: ImportLanguage) => byLanguage().get(language) ?? [];
  const readerOf = memoize((language: ImportLanguage) =>
    language.createReader({ ...context, sources: sourcesIn(language), isSource }),
  );

  const importsOf = memoize((path: string) => {
    const language = languageOf(path);
    const found = language ? readerOf(language)(path, context.textOf(path)) : [];
    return unique(found.filter((other) => other !== path && isSource(other))).sort();
  });

  const edgesInto = memoize((language: ImportLanguage) => {
    context.files.prefetch(sourcesIn(language));
    const edges = sourcesIn(language).flatMap((from) => importsOf(from).map((to) => ({ from, to })));
    return groupBy(edges, ({ to }) => to);
  });

  function importersOf(path: string): string[] {
    const language = languageOf(path);
    const edges = language ? edgesInto(language).get(path) : undefined;
    return (edges ?? []).map(({ from }) => from);
  }

  return { importsOf, importersOf, isComplete: (path) => languageOf(path)?.complete === true };
}
