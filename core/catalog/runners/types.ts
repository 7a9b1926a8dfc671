import type { ChainLink, Diagnostic, Grade, Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import type { Selection } from '../tools/selections.js';
import type { Effect, Idleness, Invocation, PackageSelector, ToolVerdict } from '../tools/types.js';

/** Why a failure does not reach whoever started the command. */
export interface Mask {
  /** As it stands in the file, such as `|| true` or `continue-on-error`. */
  reason: string;
  location: Location;
  /** Set where nothing says outright that the failure is to be ignored. */
  cause?: MaskCause;
  /** It hides only these exit statuses. */
  statuses?: readonly number[];
}

export type MaskCause =
  /** The shell goes on, and ends with the status of a later command. */
  | 'later-command'
  /** It starts only when something else has failed. */
  | 'after-failure'
  /** Its condition waits for a value that nothing gives. */
  | 'no-output'
  /** Its pipeline is kept to branches or paths that do not exist. */
  | 'dead-filter';

/** Shell text at a place. */
export interface Script {
  text: string;
  /** Where its first line stands. */
  location: Location;
  /** Its working directory in the repository. */
  directory: string;
  env?: Readonly<Record<string, string>>;
  /** The shell stops at the first failure, as with `set -e`. True unless given. */
  errexit?: boolean;
  /** A failure inside a pipe fails the pipe. False unless given. */
  pipefail?: boolean;
  /** As in PowerShell: it goes on after a failure, and ends with the status of the last program that ran. */
  keepsLastProgram?: boolean;
  /** Set when whatever runs the script ignores its failure. */
  mask?: Mask;
  /** `$1` and on. */
  args?: readonly string[];
  /** It may not run at all, so nothing that it names is certainly missing. */
  conditional?: boolean;
  /** It was read by pattern or in part, so nothing that it names is certainly missing. */
  doubtful?: boolean;
  /** Globs or folders, from the root, of the only files that start it or that it works on. */
  keptTo?: readonly string[];
}

/** A call that is already split into words, such as a CI action, a build plugin or a hook id. */
export interface Call extends Invocation {
  location: Location;
  mask?: Mask;
  /** `declared` when what it does is decided in a file that is not in this repository. */
  grade?: Grade;
  /** It may not run at all, so nothing that it names is certainly missing. */
  conditional?: boolean;
  /** It was read by pattern or in part, so nothing that it names is certainly missing. */
  doubtful?: boolean;
  /** Globs or folders, from the root, of the only files that start it or that it works on. */
  keptTo?: readonly string[];
}

export type Step = Script | Call;

/** A program that a command reaches. One that the tool table does not know has no effects. */
export interface ToolRun extends Invocation, ToolVerdict {
  /** The table's name for it, else the program. */
  tool: string;
  /** Where it is called. */
  location: Location;
  /** Every hop from the command to here, this one included. */
  chain: readonly ChainLink[];
  grade: Grade;
  /** Whether its failure fails the command: it has no `mask` and is not `advisory`. */
  canFail: boolean;
  mask?: Mask;
  /** It runs only in a branch of an `if` or a `case`. */
  conditional: boolean;
  /** Its words or its folder are partly a guess. */
  doubtful?: boolean;
  /** Set when it has nothing to work on. It then has no `effects`: `for` holds those that it lost. */
  idle?: Idleness & { for: readonly Effect[] };
  /** The repository's own file that is the program, for a script in a language other than shell. */
  script?: string;
  /** Globs or folders, from the root, of the only files that start it or that it works on. */
  keptTo?: readonly string[];
}

/** Where following a command had to stop. */
export interface LooseEnd {
  /** `missing-*`: it certainly does not exist. `opaque`: it could not be told, as with a variable. */
  kind: 'missing-task' | 'missing-file' | 'opaque';
  name: string;
  /** The runner that was asked, for a missing task. */
  runner?: string;
  location: Location;
  chain: readonly ChainLink[];
}

export interface Resolution {
  /** In the order in which they run. Shell built-ins and `echo` are left out. */
  runs: readonly ToolRun[];
  looseEnds: readonly LooseEnd[];
  /** The repository's script files that were opened on the way, in any language. */
  scripts: readonly string[];
  /** The tasks that were passed on the way. */
  tasks: readonly Task[];
}

/** A named command that the repository defines: a script, target, recipe, environment or session. */
export interface Task {
  /** The id of its runner. */
  runner: string;
  name: string;
  /** What a person types in `directory` to run it, such as `make check`. */
  command: string;
  directory: string;
  location: Location;
  /** The help text that the runner shows for it. */
  description?: string;
}

/** Reads one task runner's files. */
export interface TaskRunner {
  id: string;
  /** The programs that start it, by base name. */
  programs: readonly string[];
  /** Committed scripts that install it and then stand in for it, such as `gradlew`. */
  launchers?: readonly string[];
  /** Its tasks are shell lines that take variables from their caller, and no arguments. */
  takesOnlyVariables?: boolean;
  /** Other tools write its file from one of the `sources`, with these tasks for the tests. */
  generated?: { sources: readonly string[]; testTasks: readonly string[] };
  /** For a task that is a program: whether its own code can end in failure. */
  failsByItself?(task: Task, files: Files): boolean;
  /** What it would refuse to read in its files, where they are in no data format. */
  malformed?(files: Files): Diagnostic[];
  /** How its programs are told which packages to work on. */
  selectors?: readonly PackageSelector[];
  /** The tasks that it defines in the repository's own files. */
  tasks(files: Files): Task[];
  /** What a call of one of its programs runs. Undefined when the call is not one for tasks, such as `npm ci`. */
  expand(invocation: Invocation, files: Files): Expansion | undefined;
  /** What the filters among a call's arguments pick out of the repository. */
  selections?(invocation: Invocation, files: Files): Selection[];
}

export interface Expansion {
  /** Prerequisites and nested tasks are steps that call the runner again, so that the graph guards against circles. */
  steps: readonly Step[];
  /** Calls that it makes with no place of their own, as `yarn tsc` does. */
  forwards?: readonly Invocation[];
  tasks?: readonly Task[];
  /** Names that were asked for and are certainly not defined. */
  missing?: readonly string[];
  /** Names that may be defined where the reader cannot see. */
  opaque?: readonly string[];
  /** The call is also a tool in its own right, as `mvn test` is, so the tool table is asked too. */
  alsoTool?: boolean;
}

/** Follows commands down to the tools that they run. */
export interface CommandGraph {
  /** Every task of every runner, and the scripts in `bin/`, `script/` and the like. */
  readonly tasks: readonly Task[];
  /** `via` holds the hops that led to the step, and starts each chain. */
  follow(step: Step, via?: readonly ChainLink[]): Resolution;
}
