import { languageOf } from '../../facts/graph/script-files.js';
import type { Location } from '../../model/evidence.js';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import { unlessSecret } from '../../secrets/mask.js';
import type { Files } from '../../syntax/files.js';
import { absolute } from '../../syntax/shell/root.js';
import { splitWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import { isAssignment, parseLeading } from './arguments.js';
import { type Definition, defineRunner, type TaskFile } from './define.js';
import { callAt, commentAbove } from './support.js';
import type { Script, Step } from './types.js';

const NAMES = ['justfile', 'Justfile', '.justfile', 'JUSTFILE'];
const HEADER = /^@?([A-Za-z_][\w-]*)(?![\w-])((?:[^:'"]|'[^']*'|"[^"]*")*):(?!=)(.*)$/;
const PARAMETER = /([+*]?)\$?([A-Za-z_][\w-]*)(?:=('[^']*'|"[^"]*"|\([^()]*\)|\S+))?/g;
const INTERPOLATION = /\{\{([^{}]{0,300})\}\}/g;
const ROOT_FUNCTION = /^(?:justfile_dir|source_dir|invocation_dir)\w*\(\)$/;
const MOST_FILES = 100;

interface Recipe {
  name: string;
  location: Location;
  parameters: string;
  dependencies: string;
  attributes: string;
  description?: string;
  body: string[];
}

interface Module {
  /** Such as `docs::`. Empty for the root. */
  prefix: string;
  directory: string;
  recipes: Recipe[];
  variables: Map<string, string>;
  aliases: [alias: string, recipe: string][];
  settings: string;
}

/** A string, the first of some fallbacks, or the default of `env("NAME", "default")`. */
function literalOf(expression: string): string | undefined {
  const written = expression.trim().replace(/^env(?:_var_or_default)?\([^,]*,(.*)\)$/, '$1');
  return /^(["'])([^"']*)\1$/.exec(written.trim())?.[2];
}

function bind(recipe: Recipe, args: readonly string[], module: Module): (text: string) => string {
  const values = new Map(module.variables);
  for (const [index, [, variadic, name = '', fallback]] of [...recipe.parameters.matchAll(PARAMETER)].entries()) {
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
    return languageOf('', whole) === 'shell' ? [{ ...shared, errexit, text: whole, location: at(0) }] : [];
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
  const [before, after] = recipe.dependencies.replace(/#.*/, '').split('&&');
  const folder = /working-directory(?:\(|: | := )["']([^"']+)/.exec(`${recipe.attributes} ${module.settings}`)?.[1];
  const shared = {
    directory: joinPath(module.directory, folder ?? '.') ?? module.directory,
    args,
    errexit: /["']-[a-z]{0,4}e[a-z]{0,4}["']/.test(module.settings),
    pipefail: module.settings.includes('pipefail'),
  };
  return [...calls(before), ...bodyOf(recipe, recipe.body.map(fill), shared), ...calls(after)];
}

class JustfileReader {
  readonly modules: Module[] = [];
  complete = true;
  private readonly opened = new Set<string>();

  constructor(private readonly files: Files) {}

  readModule(path: string | undefined, prefix: string): void {
    const directory = directoryOf(path ?? '');
    const module = { prefix, directory, recipes: [], variables: new Map(), aliases: [], settings: '' };
    this.modules.push(module);
    this.readFile(path, module);
  }

  private readFile(path: string | undefined, module: Module): void {
    const text = path !== undefined && this.opened.size < MOST_FILES ? this.files.text(path) : undefined;
    this.complete &&= text !== undefined;
    if (path === undefined || text === undefined || this.opened.has(path)) return;
    this.opened.add(path);
    const lines = text.split(/\r?\n/);
    let current: Recipe | undefined;
    let attributes: string[] = [];
    for (const [index, line] of lines.entries()) {
      if (/^\s|^$/.test(line)) current?.body.push(line);
      else if (line.startsWith('[')) attributes.push(line);
      else {
        const comment = commentAbove(lines, index - attributes.length);
        current = this.readItem(line, { path, line: index + 1 }, attributes.join(' '), module);
        if (current) current.description ??= comment;
        attributes = [];
      }
    }
  }

  private readItem(line: string, location: Location, attributes: string, module: Module): Recipe | undefined {
    const [keyword = '', second = '', third = ''] = wordsOf(line);
    const folder = directoryOf(location.path);
    const [, name, parameters = '', dependencies = ''] = HEADER.exec(line.slice(0, 1000)) ?? [];
    if (/^import\??$/.test(keyword)) this.readFile(joinPath(folder, literalOf(second) ?? '/'), module);
    else if (/^mod\??$/.test(keyword)) {
      this.readModule(this.moduleFile(folder, second, literalOf(third)), `${module.prefix}${second}::`);
    } else if (name !== undefined) {
      const description = /doc(?:\(|: )["']([^"']*)/.exec(attributes)?.[1];
      module.recipes.push({ name, location, parameters, dependencies, attributes, description, body: [] });
      return module.recipes.at(-1);
    } else if (keyword === 'set') module.settings += ` ${line}`;
    else if (line.includes(':=')) {
      const [left = '', right = ''] = line.split(':=');
      const [key = '', value] = [wordsOf(left).at(-1), literalOf(right)];
      if (keyword === 'alias') module.aliases.push([key, right.trim()]);
      else if (value !== undefined) module.variables.set(key, value);
    }
    return undefined;
  }

  private moduleFile(folder: string, name: string, written: string | undefined): string | undefined {
    const base = joinPath(folder, written ?? name) ?? '';
    const candidates = [base, `${base}.just`, ...['mod.just', ...NAMES].map((file) => childPath(base, file))];
    return candidates.find((path) => this.files.isFile(path));
  }
}

function definitionsOf(module: Module, root: string): Definition[] {
  const recipes = module.recipes.map((recipe): Definition => {
    const parameters = [...recipe.parameters.matchAll(PARAMETER)];
    return {
      name: module.prefix + recipe.name,
      aliases: module.aliases.filter(([, name]) => name === recipe.name).map(([alias]) => module.prefix + alias),
      location: recipe.location,
      description: recipe.description,
      hidden: recipe.name.startsWith('_') || /\bprivate\b/.test(recipe.attributes),
      arity: parameters.some(([, variadic]) => variadic) ? undefined : parameters.length,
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
  const reader = new JustfileReader(files);
  reader.readModule(path, '');
  const all = reader.modules.flatMap((module) => definitionsOf(module, directoryOf(path)));
  const fallsBack = /\bfallback\b/.test(reader.modules[0]?.settings ?? '');
  const defaults = all
    .filter(({ location }) => location.path === path)
    .slice(0, 1)
    .map(({ name }) => name);
  return { definitions: all, complete: reader.complete && !fallsBack, defaults };
}

export const just = defineRunner({
  id: 'just',
  programs: ['just'],
  files: NAMES,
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
