import { childPath, directoryOf, joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { fitsWildcard } from '../../../syntax/wildcard.js';
import { hasFlag, operandsOf } from '../arguments.js';
import { list } from '../rows.js';
import type { Invocation } from '../types.js';

const TESTING = list('test, t, nextest');
/** These also work on the members that the chosen ones depend on. */
const COMPILING = list('build, b, check, c, clippy');
const CHOOSES = list('--workspace, --all, -p, --package, --manifest-path');

function pathDependenciesOf(member: string, root: DataNode, files: Files): string[] {
  const manifest = files.toml(childPath(member, 'Cargo.toml'));
  const owners = [
    manifest,
    ...manifest
      .get('target')
      .entries()
      .map(([, target]) => target),
  ];
  const tables = owners.flatMap((owner) =>
    list('dependencies, dev-dependencies, build-dependencies').map((key) => owner.get(key)),
  );
  return tables
    .flatMap((table) => table.entries())
    .flatMap(([name, own]) => {
      const dependency = own.get('workspace').exists ? root.get('workspace', 'dependencies', name) : own;
      const path = dependency.get('path').string();
      return path === undefined ? [] : (joinPath(directoryOf(dependency.path), path) ?? []);
    });
}

/** What a call at the root of a workspace works on, when it chooses no packages itself. */
export function defaultMembers(call: Invocation, files: Files): string[] | undefined {
  const [subcommand = ''] = operandsOf(call).filter((word) => !word.startsWith('+'));
  const mayChoose = hasFlag(call, ...CHOOSES) || call.argv.some((word) => word.includes('$') || /^-p./.test(word));
  if (mayChoose || ![...TESTING, ...COMPILING].includes(subcommand)) return undefined;
  const root = files.toml(childPath(call.directory, 'Cargo.toml'));
  const patterns = root
    .get('workspace', 'default-members')
    .strings()
    .flatMap((member) => joinPath(call.directory, member) ?? []);
  const crates = files.named('Cargo.toml').map(directoryOf);
  const members = new Set(crates.filter((crate) => patterns.some((pattern) => fitsWildcard(crate, pattern))));
  if (COMPILING.includes(subcommand)) {
    for (const member of members) for (const other of pathDependenciesOf(member, root, files)) members.add(other);
  }
  // The root's own crate does not take in the members below it.
  return [...members].map((member) => (member === call.directory ? childPath(member, 'src') : member));
}
