export interface ParsedArguments {
  /** Each option in order, with its value or an empty string. */
  options: readonly (readonly [name: string, value: string])[];
  operands: string[];
  /** What follows `--`. */
  passed: string[];
  has(...names: string[]): boolean;
  values(...names: string[]): string[];
}

/** An option that holds its value, if it has one: `--name=value` or `-Cvalue`. */
function splitOption(arg: string, valued: readonly string[]): [string, string] {
  const short = arg.slice(0, 2);
  if (valued.includes(short)) return [short, arg.slice(2).replace(/^=/, '')];
  return arg.includes('=') ? splitAssignment(arg) : [arg, ''];
}

function parse(args: readonly string[], valued: readonly string[], stopAtOperand: boolean): ParsedArguments {
  const options: [string, string][] = [];
  const operands: string[] = [];
  let index = 0;
  for (; index < args.length && args[index] !== '--'; index++) {
    const arg = args[index] ?? '';
    if (valued.includes(arg)) options.push([arg, args[++index] ?? '']);
    else if (/^-./.test(arg)) options.push(splitOption(arg, valued));
    else if (stopAtOperand) break;
    else operands.push(arg);
  }
  const rest = args.slice(args[index] === '--' ? index + 1 : index);
  const values = (...names: string[]) => options.filter(([name]) => names.includes(name)).map(([, value]) => value);
  const has = (...names: string[]) => values(...names).length > 0;
  return { options, operands: stopAtOperand ? rest : operands, passed: stopAtOperand ? [] : rest, has, values };
}

/** Reads options wherever they stand. `valued` names those that take a value. */
export const parseArguments = (args: readonly string[], valued: readonly string[] = []): ParsedArguments =>
  parse(args, valued, false);

/** Reads options up to the first operand. Everything from there on is in `operands`. */
export const parseLeading = (args: readonly string[], valued: readonly string[] = []): ParsedArguments =>
  parse(args, valued, true);

const ASSIGNMENT = /^[A-Za-z_][\w.-]*=(?!=)/;

export const isAssignment = (word: string): boolean => ASSIGNMENT.test(word);

export function splitAssignment(word: string): [name: string, value: string] {
  const equals = word.indexOf('=');
  return [word.slice(0, equals), word.slice(equals + 1)];
}
