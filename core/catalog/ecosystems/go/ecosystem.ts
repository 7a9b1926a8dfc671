import { baseName, childPath } from '../../../paths.js';
import { captures, existingFolders, manifestsNamed, readsMatching, variablePattern } from '../support.js';
import type { Ecosystem } from '../types.js';
import { imports } from './imports.js';

const MODULE = /^module[ \t]+"?([^\s"]+)/m;
const DIRECT_REQUIREMENT = /^(?:require)?[ \t]{1,8}(\S+) v\d\S*[ \t]*$/gm;
const USED_FOLDER = /^(?:use)?[ \t]{1,8}"?(\.[^\s"]*|\w[\w./-]*)/gm;

/** One level of indentation in the entry file is the body of a function such as `main`. */
const checkedInMain = readsMatching(
  variablePattern(
    String.raw`^\t(?<held>\w+) := os\.Getenv\("NAME"\)\n\tif \k<held> == "" \{\n\t\t(?:log\.Fatal|panic)`,
  ),
);

export const go: Ecosystem = {
  id: 'go',
  extensions: ['.go'],
  reportsImportPaths: true,
  manifests: manifestsNamed('go.mod', 'go.work'),
  read(path, files) {
    const text = files.text(path) ?? '';
    const name = MODULE.exec(text)?.[1];
    if (name === undefined && !/^use\b/m.test(text)) return undefined;
    const commands = { install: 'go mod download', build: 'go build ./...', test: 'go test ./...' };
    return { name, tool: 'go', dependencies: captures(text, DIRECT_REQUIREMENT), commands };
  },
  members(directory, files) {
    const text = files.text(childPath(directory, 'go.work')) ?? '';
    return existingFolders(files, directory, captures(text, USED_FOLDER));
  },
  projectMarkers: ['go.mod'],
  runtimes: {
    known: [{ name: 'Go', tools: ['go', 'golang'], files: ['.go-version'], images: ['golang', 'go'] }],
    fields: [
      ['go.mod', 'Go', 'minimum', /^go (\d\S*)/m],
      ['go.work', 'Go', 'minimum', /^go (\d\S*)/m],
    ],
  },
  variables: {
    demands: (text, path) => (baseName(path) === 'main.go' ? checkedInMain(text) : []),
    sets: (name, text) => text.includes(`Setenv("${name}"`),
  },
  tests: { packageTestEnding: '_test.go' },
  exactVersions: ({ location }) => location.path,
  lockfiles: [['go.sum', / h1:/]],
  imports,
  advice: {
    runtime: 'a `go` line in go.mod',
    pinning: 'go.sum',
    linter: '`go vet`',
    scanner: '`govulncheck`',
    formatter: '`gofmt -w .`',
  },
};
