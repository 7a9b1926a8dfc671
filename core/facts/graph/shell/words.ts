import { posix } from 'node:path';
import type { Command, ParameterDefaultOperation, ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { unlessSecret } from '../../../secrets/mask.js';
import { absolute, isUnknown, ROOT } from '../../../syntax/shell/root.js';
import type { Source } from '../../../syntax/shell/source.js';
import type { Shell, Variable } from './state.js';

const WINDOWS_PATH = /^[\w.-]+\\[\w.\\-]+$/;
const LONGEST_VALUE = 4000;
const MOST_FIELDS = 200;
const UNKNOWN_OUTPUT = '${output}';

const REMOVALS = new Map<string, (path: string) => string>([
  ['%/*', (path) => posix.dirname(path)],
  ['##*/', (path) => posix.basename(path)],
]);

const PRINTERS = new Map<string, (operand: string, directory: string) => string>([
  ['dirname', (path) => posix.dirname(path)],
  ['realpath', (path, directory) => posix.resolve(directory, path)],
  ['readlink', (path, directory) => posix.resolve(directory, path)],
  ['which', (program) => program],
  ['command', (program) => program],
]);

/** Expands words in one shell, and remembers whether any value that it used was a guess. */
export class Expander {
  doubtful = false;

  constructor(
    private readonly shell: Shell,
    private readonly source: Source,
  ) {}

  /** The word as one string, as in an assignment. */
  text(word: Word): string {
    const text = word.parts?.map((part) => this.values(part).join(' ')).join('') ?? word.value;
    return text.length > LONGEST_VALUE ? UNKNOWN_OUTPUT : text;
  }

  /** The arguments that the word becomes. */
  fields(word: Word): string[] {
    if (WINDOWS_PATH.test(word.text)) return [word.text.replaceAll('\\', '/')];
    if (!word.parts) return [word.value];
    const fields: string[] = [];
    const append = ([first, ...rest]: readonly string[]) => {
      if (first !== undefined) fields.push((fields.pop() ?? '') + first, ...rest);
    };
    for (const part of word.parts) {
      if (part.type === 'DoubleQuoted') {
        if (part.parts.length === 0) append(['']);
        for (const child of part.parts) append(this.values(child));
      } else if (part.type === 'SimpleExpansion' || part.type === 'ParameterExpansion') {
        append(this.values(part).join(' ').split(/\s+/).filter(Boolean));
      } else append(this.values(part));
    }
    return fields.slice(0, MOST_FIELDS).map((field) => (field.length > LONGEST_VALUE ? UNKNOWN_OUTPUT : field));
  }

  private values(part: WordPart): readonly string[] {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return [part.value];
      case 'DoubleQuoted':
      case 'LocaleString':
        return [part.parts.map((child) => this.values(child).join(' ')).join('')];
      case 'SimpleExpansion':
        return this.lookUp(part.text.slice(1))?.values ?? [part.text];
      case 'ParameterExpansion':
        return this.parameter(part);
      case 'CommandExpansion':
        return [this.output(part.script) ?? UNKNOWN_OUTPUT];
      case 'ProcessSubstitution':
        return [UNKNOWN_OUTPUT];
      default:
        return [part.text];
    }
  }

  private lookUp(name: string): Variable | undefined {
    const variable = this.special(name) ?? this.shell.variables.get(name);
    if (variable && unlessSecret(name, variable.values.join(' ')) === undefined) return undefined;
    if (variable?.doubtful) this.doubtful = true;
    return variable ?? (this.shell.rootVariables.has(name) ? { values: [ROOT] } : undefined);
  }

  private special(name: string): Variable | undefined {
    const { args, directory, lost } = this.shell;
    if (name === '@' || name === '*') return args;
    if (name === 'PWD') return { values: [absolute(directory)], doubtful: lost };
    if (name === '0' || name === 'BASH_SOURCE') {
      const file = name === '0' ? this.shell.name : this.source.file;
      return file === undefined ? undefined : { values: [absolute(file)] };
    }
    const value = /^\d+$/.test(name) ? args.values[Number(name) - 1] : undefined;
    return value === undefined ? undefined : { values: [value], doubtful: args.doubtful };
  }

  private parameter(part: ParameterExpansionPart): readonly string[] {
    const { operation, parameter, index } = part;
    const unknown = [`\${${parameter}}`];
    if (part.prefix) return unknown;
    const all = this.lookUp(parameter)?.values;
    const values = index && /^\d+$/.test(index.text) ? all?.slice(Number(index.text), Number(index.text) + 1) : all;
    if (!operation) return values ?? unknown;
    if (operation.type === 'Default') return this.withDefault(parameter, values, operation) ?? unknown;
    if (operation.type === 'Slice' && parameter === '@') return values?.slice(Number(operation.offset.text) - 1) ?? [];
    const change = operation.type === 'Remove' && REMOVALS.get(operation.operator + operation.operand.text);
    return change && values && !values.some(isUnknown) ? values.map(change) : unknown;
  }

  private withDefault(name: string, values: readonly string[] | undefined, operation: ParameterDefaultOperation) {
    if (operation.operator.endsWith('?')) return values;
    // The environment may set a variable, but only the caller sets an argument.
    if (!values && (!/^\d+$/.test(name) || this.shell.args.doubtful)) this.doubtful = true;
    const value = values?.join(' ');
    if (operation.operator.endsWith('+')) return value ? this.fields(operation.operand) : [];
    if (value && isUnknown(value)) this.doubtful = true;
    return value && !isUnknown(value) ? values : [this.text(operation.operand)];
  }

  /** What a substitution prints, for the idioms that find a folder or a program. */
  private output(script: ParsedScript | undefined): string | undefined {
    let directory = absolute(this.shell.directory);
    for (const command of leadingCommands(script)) {
      const words = command.args.flatMap((word) => (word.type === 'Word' ? [this.text(word)] : []));
      const [operand = '$'] = words.filter((word) => !word.startsWith('-'));
      const program = command.name?.value ?? '';
      if (program === 'git') return words.includes('--show-toplevel') ? ROOT : undefined;
      if (program === 'pwd') return directory;
      if (isUnknown(operand)) return undefined;
      if (program !== 'cd' && program !== 'pushd') return PRINTERS.get(program)?.(operand, directory);
      directory = posix.resolve(directory, operand);
    }
    return undefined;
  }
}

/** The simple commands that a script starts with, when all goes well. */
function leadingCommands(script: ParsedScript | undefined): Command[] {
  const nodes = (script?.commands ?? []).flatMap(({ command }) =>
    command.type === 'AndOr' ? command.commands.filter((_, index) => command.operators[index - 1] !== '||') : [command],
  );
  return nodes.every((node) => node.type === 'Command') ? nodes : [];
}
