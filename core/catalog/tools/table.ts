import { MODEL_CALLS } from './agents.js';
import { C } from './c/table.js';
import { CI_ACTIONS } from './ci-actions.js';
import { DART } from './dart/table.js';
import { DOTNET } from './dotnet/table.js';
import { ELIXIR } from './elixir/table.js';
import { GENERAL } from './general/table.js';
import { GO } from './go/table.js';
import { INFRASTRUCTURE } from './infrastructure/table.js';
import { JAVASCRIPT } from './javascript/table.js';
import { JVM } from './jvm/table.js';
import { PHP } from './php/table.js';
import { PYTHON } from './python/table.js';
import { RUBY } from './ruby/table.js';
import { RUST } from './rust/table.js';
import { SECURITY } from './security/table.js';
import { SWIFT } from './swift/table.js';
import type { ToolEntry } from './types.js';
import { ZIG } from './zig/table.js';

/** Where a report names several tools, it names them in this order. */
export const TOOLS: readonly ToolEntry[] = [
  MODEL_CALLS,
  JAVASCRIPT,
  PYTHON,
  GO,
  RUST,
  JVM,
  DOTNET,
  RUBY,
  PHP,
  ELIXIR,
  C,
  SWIFT,
  DART,
  ZIG,
  GENERAL,
  INFRASTRUCTURE,
  SECURITY,
  CI_ACTIONS,
].flat();
