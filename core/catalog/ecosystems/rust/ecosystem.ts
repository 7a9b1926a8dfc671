import { unique } from '../../../collections.js';
import { baseName, childPath } from '../../../paths.js';
import { expandMembers, hostAfter, manifestsNamed, readsMatching, TOML_PACKAGE, variablePattern } from '../support.js';
import type { Ecosystem } from '../types.js';
import { imports } from './imports.js';
import { defaultNetworkFeature, withoutInlineTests } from './tests.js';

const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];

/** One level of indentation in the entry file is the body of a function such as `main`. */
const unwrappedInMain = readsMatching(
  variablePattern(String.raw`^ {4}let \w+ =\s{1,12}(?:std::)?env::var\("NAME"\)\s{0,12}\.(?:expect|unwrap)\(`),
);

export const rust: Ecosystem = {
  id: 'rust',
  extensions: ['.rs'],
  hashIsCode: true,
  manifests: manifestsNamed('Cargo.toml'),
  read(path, files) {
    const manifest = files.toml(path);
    const workspace = manifest.get('workspace');
    if (!manifest.get('package').exists && !workspace.exists) return undefined;
    const names = [manifest, workspace].flatMap((table) => DEPENDENCY_TABLES.flatMap((key) => table.get(key).keys()));
    return {
      name: manifest.get('package', 'name').string(),
      tool: 'cargo',
      dependencies: unique(names),
      commands: { install: 'cargo fetch', build: 'cargo build', test: 'cargo test' },
    };
  },
  members(directory, files) {
    const workspace = files.toml(childPath(directory, 'Cargo.toml')).get('workspace');
    const excluded = workspace.get('exclude').strings();
    const globs = [...workspace.get('members').strings(), ...excluded.map((glob) => `!${glob}`)];
    return expandMembers(files, directory, globs, 'Cargo.toml');
  },
  projectMarkers: ['Cargo.toml'],
  runtimes: {
    known: [{ name: 'Rust', tools: ['rust'], files: ['rust-toolchain'] }],
    fields: [
      ['rust-toolchain.toml', 'Rust', 'pin', ['toolchain', 'channel']],
      ['rust-toolchain', 'Rust', 'pin', /^channel ?= ?"([^"\n]+)/m],
      ['Cargo.toml', 'Rust', 'minimum', /^rust-version ?= ?["']([^"'\n]+)/m],
    ],
  },
  registries: [{ files: ['config.toml'], pattern: hostAfter('^index = ') }],
  variables: {
    demands: (text, path) => (baseName(path) === 'main.rs' ? unwrappedInMain(text) : []),
    sets: (name, text) => text.includes(`set_var("${name}"`),
    provided: /^(?:OUT_DIR|TARGET)$|^CARGO_/,
  },
  tests: { withoutInline: withoutInlineTests, networkDefault: defaultNetworkFeature },
  lockfiles: [['Cargo.lock', TOML_PACKAGE]],
  imports,
  advice: {
    runtime: '`rust-version` or rust-toolchain.toml',
    pinning: 'Cargo.lock',
    linter: '`cargo clippy`',
    scanner: '`cargo audit`',
    formatter: '`cargo fmt`',
    clean: 'cargo clean',
  },
};
