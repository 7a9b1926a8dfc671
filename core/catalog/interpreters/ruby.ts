import { directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { findSubprocesses } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { interpretScript } from './script-call.js';
import type { Interpreter } from './types.js';

const STARTERS = wordsOf('system system! sh exec run step');

/** The files that a Ruby script loads to do its work, as `bin/ci` does. */
function partsOf(path: string, text: string, files: Files): string[] {
  return [...text.matchAll(/^require_relative ["']([\w./-]+)["']/gm)]
    .map(([, name = '']) => joinPath(directoryOf(path), name.endsWith('.rb') ? name : `${name}.rb`) ?? '')
    .filter((part) => files.isFile(part));
}

export const ruby: Interpreter = {
  id: 'ruby',
  programs: ['ruby'],
  extensions: ['.rb'],
  interpret: interpretScript,
  subprocesses: (text) => findSubprocesses(text, STARTERS),
  parts: partsOf,
};
