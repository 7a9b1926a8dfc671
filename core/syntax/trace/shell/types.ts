import type { CompoundList, Function as FunctionNode, ParsedScript, SyntaxNode } from 'unbash';
import type { Location } from '../../../model/evidence.js';
import type { Source } from '../../shell/source.js';
import type { Streams, Tracing } from '../tracing.js';

/** What lies outside the shell. */
export interface ShellHost {
  tracing: Tracing;
  /** A variable that the script does not set. Undefined when nobody does. */
  variable(name: string): string | undefined;
  /** The status of a program. Undefined when it may succeed or fail. */
  start(argv: readonly string[], streams: Streams, location: Location): number | undefined;
  /** Whether a file passes a test such as `-f`. */
  testFile(operator: string, path: string): boolean | undefined;
  /** A file that is loaded with `source`. */
  open(path: string): { text: string; location: Location } | undefined;
}

export interface Shell {
  host: ShellHost;
  source: Source;
  streams: Streams;
  /** A plain variable is a list of one. */
  variables: Map<string, readonly string[]>;
  /** What the running function has hidden with `local`. */
  hidden?: Map<string, readonly string[] | undefined>;
  functions: Map<string, { body: FunctionNode['body'] | CompoundList; source: Source }>;
  /** `$0` and on. */
  args: readonly string[];
  options: Set<string>;
  /** `$?`. Undefined until a program that may fail is asked about. */
  status: number | undefined;
  /** Inside a condition, where `set -e` does not hold. */
  isTested: boolean;
  /** Follows a piece of the script. */
  run(node: SyntaxNode, shell: Shell): void;
  /** What a piece of the script prints. */
  capture(script: ParsedScript, shell: Shell): string;
}

/** Leaves a script, a function or a loop. */
export class Jump {
  constructor(
    readonly kind: 'exit' | 'return' | 'break' | 'continue',
    readonly status: number | undefined = undefined,
  ) {}
}
