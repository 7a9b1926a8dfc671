import type { TestLayer } from '../../model/taxonomy.js';
import type { Files } from '../../syntax/files.js';
import type { Selection } from './selections.js';

/** Checks that enforce a written rule. Tests are not among them. */
export const RULE_CHECKS = [
  'lint',
  'format-check',
  'type-check',
  'strict-compile',
  /** Fails when committed output differs from what was just generated or formatted. */
  'drift-check',
  'api-check',
  'architecture-check',
  'migration-check',
  /** The project's own lint rule or check script. */
  'custom-check',
] as const;

export const SECURITY_CHECKS = ['sast', 'secret-scan', 'dependency-audit', 'workflow-audit'] as const;

/** What running a tool proves or does. */
export const EFFECTS = [
  ...RULE_CHECKS,
  ...SECURITY_CHECKS,
  'test',
  /** Rewrites source files: a formatter, or a linter's fix mode. */
  'fix',
  'generate',
  'snapshot-update',
  /** Asks a dependency graph what a change affects. */
  'affected',
  'install',
  'build',
  'run',
  'clean',
  /** Resets or seeds a database, or tears services down. */
  'reset',
  'doctor',
  'migrate',
  'publish',
  'deploy',
  'destroy',
  /** Stands in place of `publish`, `deploy` or `destroy` when the call only rehearses one. */
  'dry-run',
  /** Starts a coding agent or a model's review. It validates nothing. */
  'agent',
] as const;

export type Effect = (typeof EFFECTS)[number];

/** A program being called, after wrappers such as `npx` are taken off. */
export interface Invocation {
  /** The program and its arguments. A CI action is `['owner/name', '--input=value', …]`, without its version. */
  argv: readonly string[];
  /** Variables that were set for it. */
  env: Readonly<Record<string, string>>;
  /** Its working directory in the repository. */
  directory: string;
}

export interface ToolVerdict {
  effects: readonly Effect[];
  /** The layer of tests, when the tool or its arguments tell. */
  layer?: TestLayer;
  /** It checks one test, one file or only the changed files. */
  focused?: boolean;
  /** It exits 0 whatever it finds, as with `--exit-zero` or a scanner that only uploads alerts. */
  advisory?: boolean;
  /** For an advisory call that is easily taken for a gate: how to make it one, in the imperative. */
  remedy?: string;
}

/** Why a check or a test runner has nothing to work on. */
export interface Idleness {
  /** A clause, such as "no test is named `adds`". */
  cause: string;
  /** It exits 0 all the same. */
  passes: boolean;
}

/** One row of the tool table. The first row that matches an invocation decides. */
export interface ToolRow extends ToolVerdict {
  /** The program and any subcommands, such as `acme check`. Flags may stand between them. A list gives other names. */
  command: string | readonly string[];
  /** The row applies only when one of these flags is given. One may name its value too, as in `--mode check`. */
  flags?: readonly string[];
  /** For a front to another tool, such as a CI action: the call that it makes, whose verdict replaces the row's. */
  standsFor?(invocation: Invocation): readonly string[] | undefined;
  /** Adjusts the verdict from the arguments, or from the tool's configuration in the repository. */
  refine?(invocation: Invocation, files: Files): Partial<ToolVerdict> | undefined;
}

export interface ToolMatch extends ToolVerdict {
  /** The row's command that matched. */
  tool: string;
}

/** Where a rule tool keeps its settings. */
export interface ToolSettings {
  /** The ordinary way to check with it. */
  check: string;
  /** File names, or `file:key` for settings inside a shared file. Dots separate the keys of JSON and TOML. */
  places: readonly string[];
  /** The names of other programs that may run it. */
  runBy?: readonly string[];
  /** An editor commonly runs it, so its settings are of use without any command. */
  servesEditors?: boolean;
}

/** A comment that silences a tool. One that the tool rejects unasked once it is stale needs no description. */
export interface SuppressionStyle {
  /** Its name in reports, and in `obeys` and `audits`. */
  marker: string;
  pattern: RegExp;
  /** The form that names no rule. */
  blanket: RegExp;
  /** The source files that may hold it. */
  extensions: readonly string[];
  /** How to have it audited, in the imperative. */
  remedy: string;
  /** Files whose presence makes the tool report stale comments unasked. */
  staleReportedWith?: readonly string[];
}

export interface TestConventions {
  /** Marks a file as one of integration tests. */
  integrationMark?: RegExp;
  /** Dependencies that give tests a database of their own. */
  databasePlugins?: readonly string[];
  /** Matches its plugins that start any server for a test, and remove it afterwards. */
  provisioners?: RegExp;
  /** Whether the project in the folder is set up for this runner. */
  isUsedBy?(directory: string, dependencies: readonly string[], files: Files): boolean;
}

/** How a tool shows in the files and the output of other programs. */
export interface Appearances {
  /** In guidance, its bare name is a whole command. */
  asBareCommand?: boolean;
  /** Scripts call it through a variable of its name. */
  asVariable?: boolean;
  /** Its name stands in that of a file of findings that it puts up with. */
  inBaselineNames?: boolean;
  /** Advice names it as the linter of its ecosystem. */
  inAdvice?: boolean;
  /** The name of its suites in a JUnit report. */
  inJunit?: RegExp;
  /** The class that defines a Rake task for it, with that task's name and call. */
  inRake?: Readonly<Record<string, [name: string, ...argv: string[]]>>;
  /** What Nx's executors for it run, and the target that Nx's plugin for it infers. */
  inNx?: { executors: Readonly<Record<string, string>>; plugins: Readonly<Record<string, [string, string]>> };
}

/** How a program is told which packages of a workspace to work on. */
export interface PackageSelector {
  programs: readonly string[];
  /** The options that name packages to work on, and those that name packages to leave out. */
  picks?: readonly string[];
  skips?: readonly string[];
  /** With one of these words, it works on more than the packages that it names. */
  widens?: readonly string[];
  /** The packages that its operands name. */
  named?(args: readonly string[]): readonly string[];
}

/** All that is known of one tool. */
export interface Tool {
  title: string;
  /** Its commands and its CI actions. */
  rows: readonly ToolRow[];
  /** What a call of it is named, in lower case. By default, its title. */
  names?: readonly string[];
  /** Other spellings of its first name as a program. */
  aliases?: readonly string[];
  /** The one ecosystem that it works on, such as `python`. */
  ecosystem?: string;
  /** What a check on a code host does, when it is named after this tool. */
  namesChecksOf?: 'rule' | 'security' | 'tests';
  settings?: ToolSettings;
  /** For each command, the ids of the published hooks of pre-commit and git-hooks.nix that run it. */
  hookIds?: Readonly<Record<string, readonly string[]>>;
  /** What the built-in steps of hk run. */
  hkSteps?: Readonly<Record<string, readonly [check: string, fix?: string]>>;
  suppression?: SuppressionStyle;
  /** The markers of other tools' comments that silence it too. */
  obeys?: readonly string[];
  /** For each marker, the settings, flags or plugins of this tool that reject stale or blanket comments. */
  audits?: Readonly<Record<string, RegExp>>;
  /** Set when its settings leave a call nothing to check. */
  idleness?(call: Invocation, files: Files): Idleness | undefined;
  tests?: TestConventions;
  selectors?: readonly PackageSelector[];
  /** The only paths, from the root, that its own settings let a call work on. Undefined when they set no limit. */
  defaultTargets?(call: Invocation, files: Files): readonly string[] | undefined;
  /** What the filters and names among a call's arguments pick out of the repository. */
  selections?(call: Invocation, files: Files): Selection[];
  appears?: Appearances;
}

/** A tool that is known by its command alone is just a row. */
export type ToolEntry = Tool | ToolRow;
