import { manifestsNamed } from './support.js';
import type { Ecosystem } from './types.js';

export const dart: Ecosystem = {
  id: 'dart',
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
  projectMarkers: ['pubspec.yaml'],
  hostApps: ['android/app', 'linux/runner', 'windows/runner'],
  runtimes: {
    known: [
      { name: 'Dart', tools: ['dart'] },
      { name: 'Flutter', tools: ['flutter'] },
    ],
    fields: [
      ['pubspec.yaml', 'Dart', 'range', ['environment', 'sdk']],
      ['.fvmrc', 'Flutter', 'pin', /"flutter": ?"([^"\n]+)/],
    ],
  },
  lockfiles: [['pubspec.lock', /^ {4}version: /m]],
  advice: {
    runtime: '`environment.sdk` in pubspec.yaml',
    pinning: 'pubspec.lock',
    linter: '`dart analyze`',
    scanner: 'OSV-Scanner',
    formatter: '`dart format .`',
  },
};
