import { directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { defineRunner, scriptAt } from './define.js';
import type { Step } from './types.js';

const BUILT_IN = new Set(
  wordsOf(`about archive audit browse bump check-platform-reqs clear-cache clearcache config create-project depends
  diagnose dump-autoload dumpautoload exec fund global help home i init install licenses list outdated prohibits
  reinstall remove require search self-update selfupdate show status suggests u update upgrade validate why why-not`),
);
const EVENT = /^(?:pre|post)-/;

function stepOf(node: DataNode, args: readonly string[]): Step[] {
  const script = scriptAt(node, args);
  // A PHP callback, or a setting for the commands that follow.
  if (/^[\w\\]+::\w+|^@putenv /.test(script.text)) return [];
  const text = script.text.replace(/^@(php|composer) /, '$1 ').replace(/^@(\S+)/, 'composer run-script $1 --');
  return [{ ...script, text, directory: directoryOf(node.path) }];
}

export const composer = defineRunner({
  id: 'composer',
  programs: ['composer'],
  files: ['composer.json'],
  prefix: 'composer',
  read(files, path) {
    const manifest = files.json(path);
    const definitions = manifest
      .get('scripts')
      .entries()
      .map(([name, node]) => ({
        name,
        aliases: manifest.get('scripts-aliases', name).strings(),
        location: node.location,
        description: manifest.get('scripts-descriptions', name).string(),
        hidden: EVENT.test(name) || BUILT_IN.has(name),
        steps: (args: readonly string[]) => node.items().flatMap((item) => stepOf(item, args)),
      }));
    // A plugin can add commands.
    const plugins = manifest.get('config', 'allow-plugins').keys();
    // Composer accepts the start of a name.
    const select = (start: string) => definitions.filter(({ name }) => name.startsWith(start)).slice(0, 1);
    return { definitions, select, complete: manifest.exists && !plugins.some((name) => /composer/.test(name)) };
  },
  request(args) {
    const { operands, passed, values } = parseArguments(args, ['-d', '--working-dir', '--timeout']);
    const [command] = operands;
    if (command === undefined || BUILT_IN.has(command)) return undefined;
    const words = command === 'run' || command === 'run-script' ? operands.slice(1) : operands;
    return { asked: [words], passed, folders: values('-d', '--working-dir') };
  },
});
