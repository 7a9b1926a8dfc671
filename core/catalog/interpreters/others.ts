import { findSubprocesses } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { interpretScript } from './script-call.js';
import type { Interpreter } from './types.js';

const STARTERS = wordsOf('system exec passthru shell_exec Run RunV RunWith RunWithV Command');

/** Languages that are all read alike. It also serves a script whose language is not known. */
export const others: Interpreter = {
  id: 'other',
  programs: wordsOf('perl php elixir lua fish nu tclsh julia'),
  extensions: wordsOf('.pl .php .exs .lua .fish .nu .tcl .jl'),
  interpret: interpretScript,
  subprocesses: (text) => findSubprocesses(text, STARTERS),
};
