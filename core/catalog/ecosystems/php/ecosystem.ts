import { type EcosystemReader, manifestsNamed } from '../support.js';

const TEST_RUNNERS = [
  ['pestphp/pest', 'vendor/bin/pest'],
  ['phpunit/phpunit', 'vendor/bin/phpunit'],
] as const;

export const php: EcosystemReader = {
  ecosystem: 'php',
  extensions: ['.php'],
  manifests: manifestsNamed('composer.json'),
  read(path, files) {
    const manifest = files.json(path);
    if (manifest.keys().length === 0) return undefined;
    const required = ['require', 'require-dev'].flatMap((key) => manifest.get(key).keys());
    return {
      name: manifest.get('name').string(),
      tool: 'composer',
      // Names without a vendor are the runtime and its extensions.
      dependencies: required.filter((name) => name.includes('/')),
      commands: { install: 'composer install', test: TEST_RUNNERS.find(([name]) => required.includes(name))?.[1] },
    };
  },
};
