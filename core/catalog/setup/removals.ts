// What a call deletes, as far as its words tell.
import { baseName } from '../../paths.js';
import { wordSet } from '../../text.js';
import { flagValues, hasFlag, operandsOf } from '../tools/arguments.js';
import type { Invocation } from '../tools/types.js';

type Call = Pick<Invocation, 'argv'>;

const DELETERS = wordSet('rm rmdir unlink rimraf del del-cli premove trash');
/** They set up, start and delete nothing, whatever they are given. */
const INERT = wordSet('ls pwd date sleep whoami id hostname uname wc du df tree true');
const INERT_GIT = wordSet('status log show branch');

const hasLetter = ({ argv }: Call, letters: RegExp) => argv.some((word) => /^-\w+$/.test(word) && letters.test(word));
const isGitClean = ({ argv }: Call) => argv[0] === 'git' && argv[1] === 'clean';

export function isInertCall(call: Call): boolean {
  const [program = '', subcommand = ''] = call.argv;
  if (isGitClean(call)) return hasLetter(call, /n/) || hasFlag(call, '--dry-run');
  return INERT.has(program) || (program === 'git' && INERT_GIT.has(subcommand) && call.argv.length === 2);
}

/** `git clean -fdX` and the like. */
export const removesIgnoredFiles = (call: Call): boolean =>
  isGitClean(call) && !isInertCall(call) && hasLetter(call, /x/i);

/** The paths and globs that a call deletes. Undefined when it is no such call, or does not spell them out. */
export function removedBy(call: Call): string[] | undefined {
  const program = baseName(call.argv[0] ?? '');
  const found = program === 'find' ? flagValues(call, '-name', '-iname', '-path') : [];
  const removed = DELETERS.has(program) ? operandsOf(call) : found;
  return removed.length > 0 ? removed : undefined;
}

const WRITES = /dir|folder|path|file|open|write|create|\bout|dest|save|dump|touch| -o |>/i;

/** Whether a line of a program has the name as a whole string or as part of a path, beside a word for writing. */
export const namesOutput = (line: string, name: string): boolean =>
  WRITES.test(line) && ['"', "'", '`', '/', '> ', '-o '].some((before) => line.includes(before + name));
