import type { Location } from '../../model/evidence.js';
import { directoryOf, joinPath } from '../../paths.js';
import { wordsOf } from '../../text.js';
import { commentAbove } from '../comments.js';
import type { Files } from '../files.js';
import { absolute, relativeTo } from '../shell/root.js';
import { fitsWildcard } from '../wildcard.js';
import { expandMake, indexOutside } from './variables.js';

export interface RecipeLine {
  text: string;
  location: Location;
  conditional: boolean;
}

export interface Target {
  name: string;
  location: Location;
  description?: string;
  prerequisites: string[];
  recipe: RecipeLine[];
  variables: Map<string, string>;
}

export interface Makefile {
  targets: Map<string, Target>;
  variables: Map<string, string>;
  exported: Set<string>;
  /** Every target is in sight: nothing is included from elsewhere, or made by `eval`. */
  complete: boolean;
}

const CONDITION = /^if(?:n?eq|n?def)\b/;
const MODIFIERS = /^(?:(?:export|override|private) +){0,3}/;
/** A rule that gives every goal on the command line the same prerequisite. */
const EVERY_GOAL = /(?:^|,)\$[({]MAKECMDGOALS[)}]: (?:%: )?([\w.-]{1,60})\)?$/;
const MOST_FILES = 100;

/** Lines with their continuations, and the index at which each starts. */
function logicalLines(lines: readonly string[]): { text: string; index: number }[] {
  const joined: { text: string; index: number }[] = [];
  let open = false;
  for (const [index, line] of lines.entries()) {
    const last = joined.at(-1);
    if (open && last) last.text += `\n${line}`;
    else joined.push({ text: line, index });
    open = line.endsWith('\\');
  }
  return joined;
}

/** Reads `NAME = value` in any of its forms. False when the text is no assignment. */
function assign(text: string, variables: Map<string, string>, conditional = false): boolean {
  const equals = indexOutside(text, '=');
  const left = text.slice(0, Math.max(0, equals)).replace(MODIFIERS, '');
  const operator = /(?::{1,3}|[?+!])?$/.exec(left)?.[0] ?? '';
  const name = left.slice(0, left.length - operator.length).trim();
  if (equals === -1 || /[:\s]/.test(name)) return false;
  const written = text.slice(equals + 1).trim();
  const earlier = variables.get(name);
  if (earlier !== undefined && (operator === '?' || conditional)) return true;
  const value = written.split(`$(${name})`).join(earlier?.slice(0, 2000) ?? '');
  if (operator === '+') variables.set(name, `${earlier ?? ''} ${written}`.trim());
  else variables.set(name, operator === '!' ? `$(shell ${value})` : value);
  return true;
}

class MakefileReader {
  readonly makefile: Makefile = { targets: new Map(), variables: new Map(), exported: new Set(), complete: true };
  private readonly opened = new Set<string>();
  private current: Target[] = [];
  private conditions = 0;
  /** The target that every goal is handed to. */
  private forwarder: string | undefined;

  constructor(
    private readonly files: Files,
    private readonly directory: string,
  ) {
    const here = absolute(directory);
    const defaults = { MAKE: 'make', CURDIR: here, PWD: here, RM: 'rm -f', CC: 'cc', CXX: 'c++' };
    for (const [name, value] of Object.entries(defaults)) this.makefile.variables.set(name, value);
  }

  read(path: string): void {
    const content = this.opened.size < MOST_FILES ? this.files.text(path) : undefined;
    if (content === undefined) this.makefile.complete = false;
    if (content === undefined || this.opened.has(path)) return;
    this.opened.add(path);
    if (this.opened.size === 1) this.makefile.variables.set('MAKEFILE_LIST', absolute(path));
    const lines = content.split(/\r?\n/);
    let defining: { name: string; lines: string[] } | undefined;
    for (const { text, index } of logicalLines(lines)) {
      const location = { path, line: index + 1 };
      const prefix = this.makefile.variables.get('.RECIPEPREFIX') || '\t';
      const definition = /^define +([^\s=:]+)/.exec(text.replace(MODIFIERS, ''))?.[1];
      if (defining && text.trim() === 'endef') {
        this.makefile.variables.set(defining.name, defining.lines.join('\n'));
        defining = undefined;
      } else if (defining) defining.lines.push(text);
      else if (definition) defining = { name: definition, lines: [] };
      else if (text.startsWith(prefix) && this.current.length > 0) this.addRecipe(text.slice(1), location);
      else this.readLine(text.replaceAll('\\\n', ' ').trim(), location, commentAbove(lines, index));
    }
  }

  /** Handing every goal to `$(MAKE) -f other.mk` offers that file's targets, just as including it does. */
  readForwarded(): void {
    const recipe = this.makefile.targets.get(this.forwarder ?? '')?.recipe ?? [];
    for (const { text } of recipe.filter((line) => line.text.includes('MAKECMDGOALS'))) {
      const words = wordsOf(this.expand(text.replaceAll('\\\n', ' ')));
      const named = words.filter((_, index) => words[index - 1] === '-f');
      if (!words.includes('-C')) this.include(named.join(' '), false);
    }
  }

  private expand(text: string): string {
    return expandMake(text, (name) => this.makefile.variables.get(name));
  }

  private addRecipe(text: string, location: Location): void {
    for (const target of this.current) target.recipe.push({ text, location, conditional: this.conditions > 0 });
  }

  private readLine(written: string, location: Location, above: string | undefined): void {
    const hash = written.search(/(?<!\\)#/);
    const text = hash === -1 ? written : written.slice(0, hash).trim();
    const [first = '', second = ''] = wordsOf(text);
    if (text === '' || first === 'else') return;
    if (CONDITION.test(text)) this.conditions++;
    else if (first === 'endif') this.conditions--;
    else if (/^[-s]?include$/.test(first)) this.include(text.slice(first.length), first !== 'include');
    else {
      this.current = [];
      this.forwarder ??= EVERY_GOAL.exec(text)?.[1];
      if (first === 'export') this.makefile.exported.add(second.replace(/[:?+]?=.*/, ''));
      if (assign(text, this.makefile.variables, this.conditions > 0)) return;
      const beside = written.includes('##') ? written.slice(written.indexOf('##') + 2).trim() : undefined;
      this.readRule(text, location, beside ?? above);
    }
  }

  private include(names: string, optional: boolean): void {
    for (const name of wordsOf(this.expand(names.replace(/\$\(wildcard ([^()]*)\)/, '$1')))) {
      const pattern = joinPath(this.directory, relativeTo(this.directory, name)) ?? '';
      const siblings = pattern.includes('*') ? this.files.under(directoryOf(pattern)) : [pattern];
      const paths = siblings.filter((path) => fitsWildcard(path, pattern) && this.files.isFile(path));
      // What one developer adds for themselves is no target of the repository.
      const holdsNoTargets = /\.env\b/.test(name) || (optional && /\.d$|(?:^|[/.])local(?:\.|$)/.test(name));
      if (paths.length === 0 && !holdsNoTargets) this.makefile.complete = false;
      for (const path of paths) this.read(path);
    }
  }

  private readRule(text: string, location: Location, description: string | undefined): void {
    const colon = indexOutside(text, ':');
    if (colon === -1) {
      if (/^\$[({](?!info|warning|error)/.test(text)) this.makefile.complete = false;
      return;
    }
    const names = wordsOf(this.expand(text.slice(0, colon)));
    if (names.some((name) => name.includes('$'))) this.makefile.complete = false;
    const rest = text.slice(colon + 1).replace(/^:/, '');
    const semicolon = indexOutside(rest, ';');
    const right = (semicolon === -1 ? rest : rest.slice(0, semicolon)).trim();
    for (const name of names) {
      const target: Target = this.makefile.targets.get(name) ?? {
        name,
        location,
        prerequisites: [],
        recipe: [],
        variables: new Map(),
      };
      this.makefile.targets.set(name, target);
      target.description ??= description;
      if (assign(right, target.variables)) continue;
      if (target.recipe.length === 0) target.location = location;
      // The prerequisites of a static pattern rule are files.
      if (!right.includes(':'))
        target.prerequisites.push(...wordsOf(this.expand(right)).filter((word) => word !== '|'));
      this.current.push(target);
    }
    if (semicolon !== -1) this.addRecipe(rest.slice(semicolon + 1), location);
  }
}

/** Reads makefiles and what they include, as Make would in `directory`. */
export function readMakefile(files: Files, paths: readonly string[], directory: string): Makefile {
  const reader = new MakefileReader(files, directory);
  for (const path of paths) reader.read(path);
  reader.readForwarded();
  return reader.makefile;
}
