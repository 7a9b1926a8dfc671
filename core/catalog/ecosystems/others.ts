// Languages and build systems that are recognized, and have no reader.
import { wordSet } from '../../text.js';

export const OTHER_PROGRAM_EXTENSIONS = wordSet('.lua .hs .ml .jl .r .pl .pm .nim .cr .sol');

/** Code that is no program in one of the known ecosystems. */
export const SUPPORTING_EXTENSIONS = new Set([
  ...['.sh', '.bash', '.ps1', '.sql', '.prisma', '.proto', '.graphql', '.rake'],
  ...['.css', '.scss', '.less', '.html', '.erb', '.haml', '.twig', '.cshtml', '.razor'],
]);

const OTHER_MANIFESTS = new Set([
  ...['MODULE.bazel', 'WORKSPACE', 'vcpkg.json', 'conanfile.txt', 'conanfile.py', 'xmake.lua'],
  ...['stack.yaml', 'package.yaml', 'dune-project', 'rebar.config', 'gleam.toml'],
  ...['Project.toml', 'DESCRIPTION', 'cpanfile', 'shard.yml', 'foundry.toml', 'elm.json'],
]);
const OTHER_MANIFEST_ENDING = /\.(?:cabal|rockspec|opam|nimble|vcxproj)$/;

export const isUnreadManifest = (name: string): boolean =>
  OTHER_MANIFESTS.has(name) || OTHER_MANIFEST_ENDING.test(name);
