import { unique } from '../../../collections.js';
import { childPath } from '../../../paths.js';
import { type EcosystemReader, expandMembers, manifestsNamed } from '../support.js';

const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export const rust: EcosystemReader = {
  ecosystem: 'rust',
  extensions: ['.rs'],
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
};
