import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { UsageError } from '../core/errors.js';
import { spellingHint } from '../core/spelling.js';

/** A scan takes any word that is no command for its path. A plain word that is no folder either gets both answers. */
export function catchMistypedCommand(program: Command): void {
  program.hook('preAction', (_program, running) => {
    const [word = ''] = program.args;
    if (running !== program || !/^[a-z]+$/.test(word) || existsSync(word)) return;
    const commands = program.commands.map((command) => command.name());
    const hint = ['scan', 'check', 'lint'].includes(word) ? ' A scan needs no command.' : spellingHint(word, commands);
    throw new UsageError(`${word} does not exist, and is no command.${hint}`);
  });
}
