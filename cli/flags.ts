import { type Command, InvalidArgumentError, Option } from 'commander';

export interface OutputFlags {
  format?: string[];
  json?: boolean;
  output?: string;
  verbose?: boolean;
}

export interface ProjectFlags {
  root?: string;
  /** False for `--no-config`. */
  config?: string | false;
  /** Whether the repository's JavaScript may run. Undefined leaves it to how the linter was started. */
  trust?: boolean;
  preset?: string[];
  rule?: string[];
  now?: Date;
  /** Folders of clones, for what the repository takes from others. */
  sources?: string[];
  fetch?: boolean;
  /** Only for the commands that add `agentOption`. */
  agent?: string;
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function numberBetween(least: number, most: number): (value: string) => number {
  return (value) => {
    const number = /^\d+(\.\d+)?$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

export function wholeNumber(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number, 0 or more.');
}

export function ladderLevel(value: string): number {
  if (/^L?[1-5]$/i.test(value)) return Number(value.at(-1));
  throw new InvalidArgumentError('It must be a level from 1 to 5.');
}

export function timestamp(value: string): Date {
  const date = new Date(/^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+))?$/.test(value) ? value : Number.NaN);
  // The engine would read the 31st of February as a day in March.
  const day = value.slice(0, 10);
  if (!Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day)) return date;
  throw new InvalidArgumentError(
    'It must be a date such as 2026-01-31, or a time with its zone such as 2026-01-31T12:00:00Z.',
  );
}

export const agentOption = (): Option =>
  new Option('--agent <id>', 'count only what this agent loads, such as claude-code or codex');

export const trustOption = (): Option =>
  new Option('--trust', 'run the repository’s JavaScript configuration and packs');

export const sourcesOption = (): Option =>
  new Option('--sources <folder>', 'read shared CI and presets from the clones in this folder').argParser(collect);

export const fetchOption = (): Option =>
  new Option('--fetch', 'clone the sources that are missing, from the repository’s own host');

export function addOutputFlags(command: Command, formats: readonly string[]): Command {
  return command
    .option('-f, --format <name[:file]>', `${formats.join(', ')}; repeat it to write several`, collect)
    .option('--json', 'the same as --format json')
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .option('--verbose', 'leave nothing out of terminal output');
}

export function addProjectFlags(command: Command): Command {
  command.option('--root <folder>', 'the root of the repository (default: the git top level)');
  return addSettingsFlags(command).addOption(trustOption());
}

export function addSettingsFlags(command: Command): Command {
  return command
    .option('-c, --config <file>', 'use this configuration file')
    .option('--no-config', 'load no configuration, and so none of the repository’s code')
    .option('--preset <name>', 'apply a preset on top of those that the configuration extends', collect)
    .option('--rule <id=severity>', 'set a rule to off, info, warn or error', collect)
    .addOption(sourcesOption())
    .addOption(fetchOption())
    .option('--now <time>', 'the clock that the age of records is measured by', timestamp);
}
