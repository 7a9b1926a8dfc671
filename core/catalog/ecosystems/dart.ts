import { type EcosystemReader, manifestsNamed } from './support.js';

export const dart: EcosystemReader = {
  ecosystem: 'dart',
  extensions: ['.dart'],
  manifests: manifestsNamed('pubspec.yaml'),
  read(path, files) {
    const manifest = files.yaml(path);
    const name = manifest.get('name').string();
    if (name === undefined) return undefined;
    const dependencies = ['dependencies', 'dev_dependencies'].flatMap((key) => manifest.get(key).keys());
    const tool = dependencies.includes('flutter') ? 'flutter' : 'dart';
    const build = tool === 'flutter' ? 'flutter build bundle' : undefined;
    return { name, tool, dependencies, commands: { install: `${tool} pub get`, build, test: `${tool} test` } };
  },
};
