import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { TIDY } from '../support/samples.js';
import { execute, projectClone } from './support.js';

const url = () => `git+${pathToFileURL(projectClone())}`;
const gateLevelFrom = (command) => levelOf(JSON.parse(execute(createFolder(TIDY), [command, '--json'])), '4.2');

test('installs from a git URL', () => {
  const folder = createFolder({ 'package.json': '{}' });
  execute(folder, ['npm', 'install', url()]);
  assert.is(gateLevelFrom(join(folder, 'node_modules/.bin/fluency-lint')), 4);
});

test('installs globally from a git URL', () => {
  const prefix = createFolder();
  execute(prefix, ['npm', 'install', '--global', '--prefix', prefix, url()]);
  assert.is(gateLevelFrom(join(prefix, 'bin/fluency-lint')), 4);
});

test.run();
