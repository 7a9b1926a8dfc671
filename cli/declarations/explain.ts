import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags, agentOption } from '../flags.js';
import { addRecordFlags } from '../record-flags.js';

export function declareExplain(program: Command): void {
  const command = program
    .command('explain')
    .description('show a rule’s tests, the evidence here, and the next step')
    .argument('<id>', 'a submetric such as 3.1, or a rule id')
    .argument('[path]', 'the repository, or a package in it');
  addOutputFlags(command, ['stylish', 'json']).addOption(agentOption());
  addRecordFlags(addProjectFlags(command)).action(async (id, path, flags) =>
    (await import('../commands/explain.js')).runExplain(id, path, flags),
  );
}
