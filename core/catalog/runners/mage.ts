import { groupBy } from '../../collections.js';
import { childPath, directoryOf } from '../../paths.js';
import { commentAbove } from '../../syntax/comments.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { findSubprocesses } from '../../syntax/subprocesses.js';
import { type Definition, defineRunner } from './define.js';
import { asScripts, callAt } from './support.js';

const TARGET = /^func (?:\((?:\w+ )?(\w+)\) )?([A-Za-z]\w*)\(/;
const DEPENDENCIES = /mg\.\w*Deps\(([^()]*)\)/g;
const ALIASES = /\bAliases = map\[string\](?:any|interface ?\{\}) ?\{([^{}]{0,20000})/;
const ALIAS = /"([^"\s]{1,100})": {0,80}([\w.]{1,100})/g;
const STARTERS = ['Run', 'RunV', 'Command', 'Output'];
/** A helper such as `runAndStream(ctx, "go", "test")` starts a program just as `sh.Run` does. */
const HELPER_CALL = /\b(?:(?:run|exec)\w{0,30}|CommandContext)\((?:ctx, )?(?="[\w./-]{1,60}",)/g;

/** Mage ignores case, and writes the method `Check.Lint` as `check:lint`. */
const targetName = (reference: string): string => reference.replace('.', ':').toLowerCase();

function withAliases(definitions: readonly Definition[], texts: readonly string[]): Definition[] {
  const entries = texts.flatMap((text) => [...(ALIASES.exec(text)?.[1] ?? '').matchAll(ALIAS)]);
  const byTarget = groupBy(entries, ([, , reference = '']) => targetName(reference));
  return definitions.map((definition) => ({
    ...definition,
    aliases: byTarget.get(definition.name)?.map(([, alias = '']) => alias.toLowerCase()),
  }));
}

function targetsIn(text: string, path: string): Definition[] {
  const root = directoryOf(path);
  const lines = text.split(/\r?\n/);
  return lines.flatMap((line, index): Definition[] => {
    const [, namespace, name] = TARGET.exec(line) ?? [];
    if (name === undefined) return [];
    const location = { path, line: index + 1 };
    const steps = () => {
      const end = line.endsWith('}') ? index : lines.indexOf('}', index);
      const body = lines.slice(index, end + 1).join('\n');
      const needed = [...body.matchAll(DEPENDENCIES)].flatMap(([, list = '']) => list.match(/[\w.]+/g) ?? []);
      return [
        ...needed.map((other) => callAt(location, root, ['mage', targetName(other)])),
        ...asScripts(findSubprocesses(body.replace(HELPER_CALL, 'Run('), STARTERS), location, root),
      ];
    };
    const full = (namespace ? `${namespace}:${name}` : name).toLowerCase();
    const hidden = /^[a-z]/.test(name);
    return [{ name: full, location, description: commentAbove(lines, index), hidden, arity: 0, steps }];
  });
}

export const mage = defineRunner({
  id: 'mage',
  programs: ['mage'],
  files: ['magefile.go', 'Magefile.go', 'mage.go'],
  prefix: 'mage',
  byPattern: true,
  read(files, path) {
    const siblings = files.children(directoryOf(path)).map((name) => childPath(directoryOf(path), name));
    const sources = siblings.flatMap((file) => {
      const text = file.endsWith('.go') ? (files.peek(file) ?? '') : '';
      return file === path || /build mage\b/.test(text.slice(0, 1000)) ? { file, text } : [];
    });
    const definitions = withAliases(
      sources.flatMap(({ file, text }) => targetsIn(text, file)),
      sources.map(({ text }) => text),
    );
    // A private function must not take the place of the target whose name differs only by case.
    definitions.sort((a, b) => Number(b.hidden) - Number(a.hidden));
    // Targets can also be imported.
    return { definitions, complete: false };
  },
  request(args) {
    const { operands, has, values } = parseLeading(args, ['-d', '-w']);
    return has('-l', '-h') ? undefined : { asked: [operands.map((name) => name.toLowerCase())], folders: values('-d') };
  },
});
