import { directoryOf, joinPath } from '../../paths.js';
import { unlessSecret } from '../../secrets/mask.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { JUSTFILE_NAMES, literalOf, type Module, type Recipe, readJustfile } from '../../syntax/justfile.js';
import { isAssignment, parseLeading } from '../../syntax/shell/arguments.js';
import { absolute } from '../../syntax/shell/root.js';
import { splitWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import { isShellText } from '../interpreters/shell.js';
import { type Definition, defineRunner, type TaskFile } from './define.js';
import { callAt } from './support.js';
import type { Script, Step } from './types.js';

const INTERPOLATION = /\{\{([^{}]{0,300})\}\}/g;
const ROOT_FUNCTION = /^(?:justfile_dir|source_dir|invocation_dir)\w*\(\)$/;

function bind(recipe: Recipe, args: readonly string[], module: Module): (text: string) => string {
  const values = new Map(module.variables);
  for (const [index, { variadic, name, fallback }] of recipe.parameters.entries()) {
    const given = variadic ? args.slice(index).join(' ') : args[index];
    const otherwise = fallback === undefined ? undefined : (literalOf(fallback) ?? values.get(fallback));
    values.set(name, given || (otherwise ?? (variadic === '*' ? '' : '${argument}')));
  }
  return (text) =>
    text.replace(INTERPOLATION, (_, written: string) => {
      const expression = written.trim();
      if (ROOT_FUNCTION.test(expression)) return absolute(module.directory);
      if (expression === 'just_executable()') return 'just';
      return (
        unlessSecret(expression, values.get(expression)) ??
        literalOf(expression) ??
        `\${${/^\w+$/.test(expression) ? expression : 'value'}}`
      );
    });
}

function bodyOf(recipe: Recipe, lines: readonly string[], shared: Omit<Script, 'text' | 'location'>): Script[] {
  const at = (index: number) => ({ path: recipe.location.path, line: recipe.location.line + 1 + index });
  const whole = lines.map((line) => line.trimStart()).join('\n');
  if (whole.startsWith('#!') || /\bscript\b/.test(recipe.attributes)) {
    const errexit = !whole.startsWith('#!') || /^#!.* -\w*e/.test(whole.slice(0, 100));
    return isShellText(whole) ? [{ ...shared, errexit, text: whole, location: at(0) }] : [];
  }
  let index = 0;
  return whole.split(/(?<!\\)\n/).map((text) => {
    const location = at(index);
    index += text.split('\n').length;
    const mask = /^@?-/.test(text) ? { reason: 'a leading `-`', location } : undefined;
    return { ...shared, text: text.replace(/^[@-]{1,2}/, ''), location, mask };
  });
}

function stepsOf(recipe: Recipe, args: readonly string[], module: Module, root: string): Step[] {
  const fill = bind(recipe, args, module);
  const calls = (text = '') =>
    [...text.matchAll(/\(([^()]*)\)|[\w:-]+/g)].map(([name, withArguments]) => {
      const [first = '', ...rest] = wordsOf(withArguments ?? name);
      const given = rest.flatMap((word) => splitWords(`x ${fill(`{{${word}}}`)}`).slice(1));
      return callAt(recipe.location, root, ['just', module.prefix + first, ...given]);
    });
  const [before, after] = withoutComments(recipe.dependencies, 'hash').split('&&');
  const folder = /working-directory(?:\(|: | := )["']([^"']+)/.exec(`${recipe.attributes} ${module.settings}`)?.[1];
  const shared = {
    directory: joinPath(module.directory, folder ?? '.') ?? module.directory,
    args,
    errexit: /["']-[a-z]{0,4}e[a-z]{0,4}["']/.test(module.settings),
    pipefail: module.settings.includes('pipefail'),
  };
  return [...calls(before), ...bodyOf(recipe, recipe.body.map(fill), shared), ...calls(after)];
}

function definitionsOf(module: Module, root: string): Definition[] {
  const recipes = module.recipes.map((recipe): Definition => {
    const { parameters } = recipe;
    return {
      name: module.prefix + recipe.name,
      aliases: module.aliases.filter(([, name]) => name === recipe.name).map(([alias]) => module.prefix + alias),
      location: recipe.location,
      description: recipe.description,
      hidden: recipe.name.startsWith('_') || /\bprivate\b/.test(recipe.attributes),
      arity: parameters.some(({ variadic }) => variadic) ? undefined : parameters.length,
      steps: (args) => stepsOf(recipe, args, module, root),
    };
  });
  const [first] = recipes;
  if (!first || module.prefix === '') return recipes;
  // `just docs build` is `just docs::build`.
  const steps = ([name, ...args]: readonly string[]) => [
    callAt(first.location, root, ['just', name === undefined ? first.name : module.prefix + name, ...args]),
  ];
  return [...recipes, { name: module.prefix.slice(0, -2), location: first.location, hidden: true, steps }];
}

function read(files: Files, path: string): TaskFile {
  const { modules, complete } = readJustfile(files, path);
  const all = modules.flatMap((module) => definitionsOf(module, directoryOf(path)));
  const fallsBack = /\bfallback\b/.test(modules[0]?.settings ?? '');
  const defaults = all
    .filter(({ location }) => location.path === path)
    .slice(0, 1)
    .map(({ name }) => name);
  return { definitions: all, complete: complete && !fallsBack, defaults };
}

export const just = defineRunner({
  id: 'just',
  programs: ['just'],
  files: JUSTFILE_NAMES,
  prefix: 'just',
  read,
  request(args) {
    const parsed = parseLeading(args, wordsOf('-f --justfile -d --working-directory --shell --color --dotenv-path'));
    if (
      parsed.has(...wordsOf('-l --list --summary --fmt --version -h --help -s --show --choose --set --evaluate --init'))
    ) {
      return undefined;
    }
    const start = parsed.operands.findIndex((word) => !isAssignment(word));
    const [first = '', ...rest] = start === -1 ? [] : parsed.operands.slice(start);
    // `just web/build` runs the recipe of the justfile in `web`.
    const slash = first.lastIndexOf('/');
    const words = [first.slice(slash + 1), ...rest].filter(Boolean);
    const folders = slash === -1 ? [] : [first.slice(0, slash)];
    return { asked: [words], folders, file: parsed.values('-f', '--justfile')[0] };
  },
});
