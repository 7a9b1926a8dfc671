import { captures, manifestsNamed } from './support.js';
import type { Ecosystem } from './types.js';

export const zig: Ecosystem = {
  id: 'zig',
  extensions: ['.zig'],
  manifests: manifestsNamed('build.zig'),
  read(path, files) {
    const text = files.text(path);
    if (!text?.includes('fn build')) return undefined;
    const packages = files.text(`${path}.zon`) ?? '';
    return {
      name: /\.name = [."]([\w-]+)/.exec(packages)?.[1],
      tool: 'zig',
      dependencies: captures(packages, /\.(?:@")?([\w-]{1,80})"? = \.\{\s{0,40}\.(?:url|path) /g),
      commands: {
        install: 'zig build --fetch',
        build: 'zig build',
        test: text.includes('"test"') ? 'zig build test' : undefined,
      },
    };
  },
  projectMarkers: ['build.zig'],
  runtimes: {
    known: [{ name: 'Zig', tools: ['zig'], files: ['.zigversion', '.zig-version'] }],
    fields: [['build.zig.zon', 'Zig', 'minimum', /\.minimum_zig_version = "([^"\n]+)/]],
  },
  // Zig names each dependency by its hash.
  lockfiles: [['build.zig.zon', /\.hash = |\.dependencies = \.\{\s{0,40}\}/]],
  advice: {
    runtime: '`minimum_zig_version` in build.zig.zon',
    pinning: 'build.zig.zon with a hash for each dependency',
    linter: '`zig fmt --check`',
    scanner: 'Gitleaks',
    formatter: '`zig fmt .`',
  },
};
