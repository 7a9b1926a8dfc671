import type { Location } from '../model/evidence.js';
import { childPath, directoryOf, joinPath } from '../paths.js';
import { wordsOf } from '../text.js';
import { commentAbove } from './comments.js';
import type { Files } from './files.js';

export const JUSTFILE_NAMES = ['justfile', 'Justfile', '.justfile', 'JUSTFILE'];
const HEADER = /^@?([A-Za-z_][\w-]*)(?![\w-])((?:[^:'"]|'[^']*'|"[^"]*")*):(?!=)(.*)$/;
const PARAMETER = /([+*]?)\$?([A-Za-z_][\w-]*)(?:=('[^']*'|"[^"]*"|\([^()]*\)|\S+))?/g;
const MOST_FILES = 100;

interface Parameter {
  name: string;
  /** `+`, `*` or empty. */
  variadic: string;
  fallback?: string;
}

export interface Recipe {
  name: string;
  location: Location;
  parameters: Parameter[];
  dependencies: string;
  attributes: string;
  description?: string;
  body: string[];
}

export interface Module {
  /** Such as `docs::`. Empty for the root. */
  prefix: string;
  directory: string;
  recipes: Recipe[];
  variables: Map<string, string>;
  aliases: [alias: string, recipe: string][];
  settings: string;
}

/** A string, the first of some fallbacks, or the default of `env("NAME", "default")`. */
export function literalOf(expression: string): string | undefined {
  const written = expression.trim().replace(/^env(?:_var_or_default)?\([^,]*,(.*)\)$/, '$1');
  return /^(["'])([^"']*)\1$/.exec(written.trim())?.[2];
}

const parametersIn = (text: string): Parameter[] =>
  [...text.matchAll(PARAMETER)].map(([, variadic = '', name = '', fallback]) => ({ name, variadic, fallback }));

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
      module.recipes.push({
        name,
        location,
        parameters: parametersIn(parameters),
        dependencies,
        attributes,
        description,
        body: [],
      });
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
    const candidates = [base, `${base}.just`, ...['mod.just', ...JUSTFILE_NAMES].map((file) => childPath(base, file))];
    return candidates.find((path) => this.files.isFile(path));
  }
}

/** Reads a justfile with what it imports. `complete` says that every such file was in sight. */
export function readJustfile(files: Files, path: string): { modules: readonly Module[]; complete: boolean } {
  const reader = new JustfileReader(files);
  reader.readModule(path, '');
  return reader;
}
