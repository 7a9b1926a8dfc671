import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PROJECT_ROOT } from '../support/cli.js';
import { GO, ORGANISATION_PACK } from '../support/installations.js';
import { posixTest } from '../support/platform.js';
import { createFolder, createRepository, writeFiles } from '../support/repository.js';
import { attempt, execute, pack } from './support.js';

posixTest('packs that npm installs globally set up a Go repository, and judge it without --trust', () => {
  const prefix = createFolder();
  const tarballs = [PROJECT_ROOT, ORGANISATION_PACK, join(PROJECT_ROOT, 'examples/rule-pack')].map(pack);
  execute(prefix, ['npm', 'install', '--global', '--offline', '--prefix', prefix, ...tarballs]);
  const command = join(prefix, 'bin/fluency-lint');
  const root = createRepository(GO);

  execute(root, [command, 'init', '--template', '@acme/fluency-config']);
  execute(root, [command]);
  writeFiles(root, { 'SECURITY.md': null });
  const failed = attempt(root, [command, '--json']);
  assert.equal([failed.status, failed.stdout.includes('"acme/security-policy"')], [1, true]);

  writeFiles(root, { '.fluencyrc.yaml': 'plugins: [fluency-pack-acme]\n' });
  assert.match(attempt(root, [command, '--format', 'acme/summary']).output, /^score=/);
});

test.run();
