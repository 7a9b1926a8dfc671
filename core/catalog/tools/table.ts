import { MODEL_CALLS } from './rows/agents.js';
import { C } from './rows/c.js';
import { CI_ACTIONS } from './rows/ci-actions.js';
import { DART } from './rows/dart.js';
import { DOTNET } from './rows/dotnet.js';
import { ELIXIR } from './rows/elixir.js';
import { GENERAL } from './rows/general.js';
import { GO } from './rows/go.js';
import { INFRASTRUCTURE } from './rows/infrastructure.js';
import { JAVASCRIPT } from './rows/javascript.js';
import { JVM } from './rows/jvm.js';
import { PHP } from './rows/php.js';
import { PYTHON } from './rows/python.js';
import { RUBY } from './rows/ruby.js';
import { RUST } from './rows/rust.js';
import { SECURITY } from './rows/security.js';
import { SWIFT } from './rows/swift.js';
import { ZIG } from './rows/zig.js';
import type { ToolRow } from './types.js';

export const TOOLS: readonly ToolRow[] = [
  MODEL_CALLS,
  C,
  CI_ACTIONS,
  DART,
  DOTNET,
  ELIXIR,
  GENERAL,
  GO,
  INFRASTRUCTURE,
  JAVASCRIPT,
  JVM,
  PHP,
  PYTHON,
  RUBY,
  RUST,
  SECURITY,
  SWIFT,
  ZIG,
].flat();
