import { baseName } from '../../paths.js';
import type { ToolRun } from '../runners/types.js';

const TEMPLATE_NAME = /\.(?:example|sample|template|dist)\b/;
/** After these, a file may exist that the repository does not hold. */
export const MAKES_FILES = /\bgit clone\b|\b(?:curl|wget|tar|unzip|export|compile|freeze)\b/;

/** The files that a tool must read: requirements to install, or a template to copy. */
export function inputFilesOf({ argv, effects }: ToolRun): string[] {
  if (effects.includes('install')) {
    return argv
      .filter((_, index) => argv[index - 1] === '-r' || argv[index - 1] === '--requirement')
      .filter((name) => name.endsWith('.txt'));
  }
  const [source = ''] = argv.slice(1).filter((word) => !word.startsWith('-'));
  return baseName(argv[0] ?? '') === 'cp' && TEMPLATE_NAME.test(source) ? [source] : [];
}
