import { manifestsNamed } from '../support.js';
import type { Ecosystem } from '../types.js';
import { imports } from './imports.js';

const TEST_RUNNERS = [
  ['pestphp/pest', 'vendor/bin/pest'],
  ['phpunit/phpunit', 'vendor/bin/phpunit'],
] as const;

export const php: Ecosystem = {
  id: 'php',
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
  projectMarkers: ['composer.json'],
  strictJson: ['composer.json'],
  runtimes: {
    known: [{ name: 'PHP', tools: ['php'], files: ['.php-version'], images: ['php'] }],
    fields: [
      ['composer.json', 'PHP', 'range', ['require', 'php']],
      ['composer.json', 'PHP', 'minimum', ['config', 'platform', 'php']],
    ],
  },
  lockfiles: [['composer.lock', /"version"/]],
  imports,
  advice: {
    runtime: 'a `php` requirement in composer.json',
    pinning: 'composer.lock',
    linter: 'PHPStan',
    scanner: '`composer audit`',
    formatter: '`php-cs-fixer fix`',
  },
};
