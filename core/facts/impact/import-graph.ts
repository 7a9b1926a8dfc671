import { c } from '../../catalog/ecosystems/c/imports.js';
import { csharp } from '../../catalog/ecosystems/dotnet/imports.js';
import { go } from '../../catalog/ecosystems/go/imports.js';
import { javascript } from '../../catalog/ecosystems/javascript/imports.js';
import { jvm } from '../../catalog/ecosystems/jvm/imports.js';
import { php } from '../../catalog/ecosystems/php/imports.js';
import { python } from '../../catalog/ecosystems/python/imports.js';
import { ruby } from '../../catalog/ecosystems/ruby/imports.js';
import { rust } from '../../catalog/ecosystems/rust/imports.js';
import { groupBy, memoize, once, unique } from '../../collections.js';
import { extensionOf } from '../../paths.js';
import type { ImportContext, ImportLanguage } from './imports/types.js';

const LANGUAGES = [javascript, python, go, rust, jvm, csharp, ruby, php, c];
const LANGUAGE_OF = new Map(LANGUAGES.flatMap((each) => each.extensions.map((ending) => [ending, each] as const)));

const languageOf = (path: string): ImportLanguage | undefined => LANGUAGE_OF.get(extensionOf(path));

export interface ImportGraph {
  /** The source files that any file imports. */
  importsOf(path: string): readonly string[];
  /** The source files that import it. Only the files in its language are read. */
  importersOf(path: string): readonly string[];
  isComplete(path: string): boolean;
}

export function createImportGraph(context: Omit<ImportContext, 'isSource'>): ImportGraph {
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
    return (
      (language &&
        edgesInto(language)
          .get(path)
          ?.map(({ from }) => from)) ??
      []
    );
  }

  return { importsOf, importersOf, isComplete: (path) => languageOf(path)?.complete === true };
}
