import type { Command, Option } from 'commander';
import { UsageError } from '../core/errors.js';

/** `--config` and `--no-config` share one value, which is false when the second was typed. */
function wasTyped(command: Command, option: Option): boolean {
  const name = option.attributeName();
  return command.getOptionValueSource(name) === 'cli' && option.negate === (command.getOptionValue(name) === false);
}

/**
 * Gives a subcommand the flags that were typed before its name, and refuses those that it does not take.
 * Commander would drop them, and with them a threshold or `--no-config`.
 */
export function passOnLeadingFlags(command: Command): void {
  command.hook('preSubcommand', (_command, subcommand) => {
    for (const option of command.options.filter((declared) => wasTyped(command, declared))) {
      if (!subcommand.options.some(({ long }) => long === option.long)) {
        throw new UsageError(`${subcommand.name()} does not take ${option.long}.`);
      }
      const name = option.attributeName();
      subcommand.setOptionValueWithSource(name, command.getOptionValue(name), 'cli');
    }
  });
  command.commands.forEach(passOnLeadingFlags);
}
