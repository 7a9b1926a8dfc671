/** A piece of Python source. Lines count from 1. */
export interface PythonNode {
  line: number;
  /** Offsets in the text, which tell what holds what. */
  from: number;
  to: number;
}

/** An expression. Each optional member is there only when the expression has that form. */
export interface PythonValue extends PythonNode {
  /** As written. */
  text: string;
  /** The value of a string literal. */
  string?: string;
  /** The text of an f-string or of `'…' % x`, with `$value` for each field. */
  template?: string;
  /** The members of a list, tuple or set. */
  items?: readonly PythonValue[];
  /** The sides of `a + b`. */
  sum?: readonly PythonValue[];
  /** A plain or dotted name, spelled through the imports: `os.environ` after `from os import environ`. */
  name?: string;
  call?: PythonCall;
  /** It is unpacked with `*`. */
  isSpread?: boolean;
}

export interface PythonUse extends PythonNode {
  /** What is called or indexed, spelled through the imports. What has no name is `?`, as in `?.strip`. */
  name: string;
  /** The innermost function around it. */
  within?: string;
  /** It stands under an `if`, a `while`, a `match` or an `except` of its function or module. */
  conditional: boolean;
  /** It stands in a `try` that has an `except`. */
  isTried: boolean;
}

export interface PythonCall extends PythonUse {
  args: readonly PythonValue[];
  keywords: ReadonlyMap<string, PythonValue>;
  /** The string literal whose method it is, as in `'a b'.split()`. */
  subject?: string;
  /** Nothing looks at what it returns. */
  isDiscarded: boolean;
  /** The offset at which the block ends, when the call opens a `with`. */
  blockEnd?: number;
}

export interface PythonSubscript extends PythonUse {
  key: PythonValue;
  /** It is assigned to or deleted, and not read. */
  isWritten: boolean;
}

export interface PythonImport extends PythonNode {
  /** With its leading dots when it is relative. */
  module: string;
  /** What `from` takes out of the module, perhaps `*`. */
  member?: string;
  /** The name that it goes by here. */
  local: string;
}

export interface PythonFunction extends PythonNode {
  name: string;
  parameters: readonly string[];
  /** A bare decorator is a call without arguments. */
  decorators: readonly PythonCall[];
  docstring?: string;
  /** The calls in its body, in order. */
  calls: readonly PythonCall[];
}

export interface PythonAssignment extends PythonUse {
  value: PythonValue;
  /** As in `a += b`. */
  isUpdate: boolean;
}

export interface PythonReturn extends PythonUse {
  value?: PythonValue;
}

export interface PythonModule {
  imports: readonly PythonImport[];
  functions: readonly PythonFunction[];
  calls: readonly PythonCall[];
  subscripts: readonly PythonSubscript[];
  assignments: readonly PythonAssignment[];
  returns: readonly PythonReturn[];
  /** Part of it was not understood, so the lists may lack something. */
  hasErrors: boolean;
}
