import type { ToolRun } from '../../catalog/runners/types.js';
import type { Layer } from '../../model/taxonomy.js';
import type { CommandRun } from '../commands/types.js';
import type { TestFile } from '../tests/types.js';

/** A rule check, a test runner with real tests behind it, or a smoke test that tries the product. */
export interface ValidationRun extends Omit<CommandRun, 'layer'> {
  /** A suite that is not told apart from others counts as `unit`. */
  layer: Layer;
  /** For a test runner: an opened file that it runs. */
  tests?: TestFile;
  /** It can be started without any other layer. */
  separate: boolean;
}

/** The layers of validation, and the quick ways to run them. */
export interface Validation {
  /** Those that show most, and that a contributor would pick, come first. */
  runs: readonly ValidationRun[];
  /** Local runs that are quicker than the whole suite, by a tool that names file and line. */
  quick: readonly ValidationRun[];
  /** Defined or spelled-out ways to check one test, one file or only the changed files. */
  focused: readonly ValidationRun[];
  /** Whether any run of the command graph is a rule check, or runs real tests. */
  isReal(run: ToolRun | ValidationRun): boolean;
  /** An opened file with tests that the run reaches. */
  testsBehind(run: ToolRun | ValidationRun): TestFile | undefined;
}
