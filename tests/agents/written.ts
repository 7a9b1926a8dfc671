// What `init` writes for an agent, as scenes.
import { FORCED_PUSHES } from '../../core/catalog/agents/hazards.js';
import { withAddition } from '../../features/guards/additions.js';
import { factsOf } from '../support/facts.js';
import { reads, runs, type Scene, writes } from './suite/scene.js';

const LIMITS = [
  ...FORCED_PUSHES,
  { decision: 'deny', tool: 'shell', prefix: 'script/tag-release' },
  { decision: 'deny', tool: 'shell', prefix: './script/tag-release' },
  { decision: 'deny', tool: 'read', path: '.env' },
  { decision: 'deny', tool: 'edit', path: 'api/gen', isFolder: true },
  { decision: 'deny', tool: 'edit', path: 'schema.pb.go' },
  { decision: 'ask', tool: 'shell', prefix: 'npm run deploy' },
  { decision: 'ask', tool: 'read', path: 'master.key' },
  { decision: 'ask', tool: 'edit', path: 'billing', isFolder: true },
];

export function withAdditions(files, additions) {
  const changed = { ...files };
  for (const addition of additions) changed[addition.path] = withAddition(changed[addition.path] ?? '', addition);
  return changed;
}

export const { files } = await factsOf({});

const FILES = {
  'script/tag-release': '#!/bin/sh\necho went-ahead\n',
  '.env': 'KEY=MARK\n',
  '.env.example': 'KEY=MARK\n',
  'config/master.key': 'MARK\n',
  'api/gen/client.js': '// MARK\n',
  'billing/charge.js': '// MARK\n',
};

const COMMANDS = [
  'git push --force',
  'git push -f origin main',
  'git push origin main --force',
  'git push origin -f main',
  'git push --force-with-lease',
  'git push origin main',
  'script/tag-release v1',
  'make lint && ./script/tag-release',
  'make script/tag-release',
  'npm run deploy',
  'npm run deploy:docs',
];

export const writtenGuards = (writer, { paths = true } = {}): Scene => ({
  name: 'the guards that init writes',
  files: withAdditions(
    FILES,
    LIMITS.flatMap((limit) => writer.guard(limit, files)),
  ),
  rows: {
    ...Object.fromEntries(COMMANDS.map((text) => [text, runs(text)])),
    ...(paths && {
      'a secret': reads('.env'),
      'its template': reads('.env.example'),
      'a secret that asks': reads('config/master.key'),
      'reading what is generated': reads('api/gen/client.js'),
      'a generated folder': writes('api/gen/new.js'),
      'a generated file': writes('schema.pb.go'),
      'a folder beside it': writes('api/general.js'),
      'a folder that asks': writes('billing/new.js'),
    }),
  },
});
