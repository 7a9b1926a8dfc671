import { captures, exactUnlessFloating, manifestsNamed } from './support.js';
import type { Ecosystem } from './types.js';

const LIBRARY = /[\s[{]([\w.-]{1,80}\/[\w.-]{1,80})\s{1,80}(?:\{:(?:mvn|git)\/|"\d)/g;
const VERSION = /(?::mvn\/version|\[[\w./-]{1,160})\s{1,80}"([^"\n]{1,80})"/g;
/** The language is a library, at the version that the project asks for. */
const LANGUAGE = /org\.clojure\/clojure\s{1,80}(?:\{:mvn\/version\s{1,80})?"(\d[\d.]*)/;

export const clojure: Ecosystem = {
  id: 'clojure',
  extensions: ['.clj', '.cljc', '.cljs'],
  manifests: manifestsNamed('deps.edn', 'project.clj'),
  read(path, files) {
    const text = files.text(path);
    if (!text?.trim()) return undefined;
    const dependencies = captures(text, LIBRARY);
    if (path.endsWith('.edn')) return { tool: 'clojure', dependencies, commands: { install: 'clojure -P' } };
    return { tool: 'lein', dependencies, commands: { install: 'lein deps', build: 'lein jar', test: 'lein test' } };
  },
  projectMarkers: ['deps.edn', 'project.clj'],
  runtimes: {
    known: [{ name: 'Clojure', tools: [] }],
    fields: [
      ['deps.edn', 'Clojure', 'pin', LANGUAGE],
      ['project.clj', 'Clojure', 'pin', LANGUAGE],
    ],
    incomparable: true,
  },
  exactVersions: exactUnlessFloating(VERSION),
  advice: {
    runtime: 'a version of `org.clojure/clojure` among the dependencies',
    pinning: 'exact versions in place of `RELEASE` and ranges',
    linter: 'clj-kondo',
    formatter: 'cljfmt',
  },
};
