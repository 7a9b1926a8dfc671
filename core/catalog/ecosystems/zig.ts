import { captures, type EcosystemReader, manifestsNamed } from './support.js';

export const zig: EcosystemReader = {
  ecosystem: 'zig',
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
};
