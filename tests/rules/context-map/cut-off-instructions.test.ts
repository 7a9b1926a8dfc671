import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/cut-off-instructions/rule.js';
import { shop } from '../../support/shop.js';

const kibibytes = (count) => `${'x'.repeat(1023)}\n`.repeat(count);

new RuleTester({ test }).run('cut-off-instructions', rule, {
  valid: [
    { name: 'exactly 32 KiB', files: { 'AGENTS.md': kibibytes(32) } },
    {
      name: 'siblings do not add up',
      files: { ...shop('Hello.'), 'api/AGENTS.md': kibibytes(20), 'web/AGENTS.md': kibibytes(20) },
    },
    {
      name: 'a raised limit',
      files: { 'AGENTS.md': kibibytes(40), '.codex/config.toml': 'project_doc_max_bytes = 65536' },
    },
    { name: 'another agent', files: { 'AGENTS.md': kibibytes(40) }, agent: 'cursor' },
    { name: 'a file that Codex does not load', files: { 'CLAUDE.md': kibibytes(40) } },
  ],
  invalid: [
    {
      name: 'the root file alone',
      files: { 'AGENTS.md': kibibytes(40), 'api/AGENTS.md': 'Hello.' },
      findings: [{ messageId: 'cut', path: 'AGENTS.md', line: 33 }],
    },
    {
      name: 'root and folder together',
      files: { 'AGENTS.md': kibibytes(20), 'api/AGENTS.md': kibibytes(20) },
      findings: [{ messageId: 'cutInFolder', path: 'api/AGENTS.md', line: 13 }],
    },
    {
      name: 'bytes count, not characters',
      files: { 'AGENTS.md': '字'.repeat(11_000) },
      findings: [{ messageId: 'cut' }],
    },
    {
      name: 'a Windsurf rule',
      files: { '.windsurf/rules/a.md': `---\ntrigger: always_on\n---\n${kibibytes(12)}` },
      findings: [{ messageId: 'cut', includes: 'Windsurf' }],
    },
    {
      name: 'a file that Claude Code skips',
      files: { 'CLAUDE.md': kibibytes(4097) },
      findings: [{ messageId: 'skipped' }],
    },
  ],
});

const pilot = {
  id: 'pilot',
  title: 'Pilot',
  entrypoints: [{ path: 'PILOT.md' }],
  sizeLimit: () => ({ of: 'joined' as const, size: 10, unit: 'characters' as const }),
};

new RuleTester({ test, plugins: [{ name: 'pilot', agents: [pilot] }] }).run('cut-off-instructions, with a pack', rule, {
  valid: [{ name: 'exactly as long as its agent reads', files: { 'PILOT.md': '字字字字\n字字字字\n' } }],
  invalid: [
    {
      name: 'one line more',
      files: { 'PILOT.md': '字字字字\n字字字字\n字\n' },
      findings: [{ messageId: 'cut', line: 3, includes: 'Pilot stops reading at this line: 12 characters' }],
    },
  ],
});

test.run();
