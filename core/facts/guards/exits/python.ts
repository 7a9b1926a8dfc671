import { PYTHON_HOOKS } from '../../../catalog/agents/surroundings.js';
import { parsePython } from '../../../syntax/python/module.js';
import type { PythonModule, PythonValue } from '../../../syntax/python/types.js';
import type { Endings } from './types.js';

/** A status, or undefined for one that is computed. `line` is that of the `return` which gives it. */
interface Outcome {
  status?: number;
  line?: number;
}

const EITHER_NUMBER = /^(\d+) if .{1,200} else (\d+)$/;
const lastPart = (name: string) => name.slice(name.lastIndexOf('.') + 1);

export function pythonEndings(text: string): Endings {
  const module = parsePython(text);
  const exits = module.calls
    .filter(({ name }) => PYTHON_HOOKS.exits.includes(name))
    .flatMap(({ args: [value], line, within }) =>
      outcomesOf(value, module, new Set()).map((outcome) => ({
        index: (outcome.line ?? line) - 1,
        status: outcome.status,
        within,
      })),
    );
  const isDynamic = module.calls.some(({ name }) => PYTHON_HOOKS.dynamicCalls.includes(name));
  return {
    exits: exits.flatMap(({ status, ...exit }) => (status === undefined ? [] : [{ ...exit, status }])),
    loads: module.imports
      .filter((found) => !PYTHON_HOOKS.inertModules.includes(found.module.split('.')[0] ?? ''))
      .map((found) => lastPart(found.module)),
    isComplete: !module.hasErrors && !isDynamic && exits.every(({ status }) => status !== undefined),
  };
}

/** Follows a value through the module's names and functions. Each is followed once. */
function outcomesOf(value: PythonValue | undefined, module: PythonModule, seen: Set<string>): Outcome[] {
  if (!value || value.text === 'None') return [{ status: 0 }];
  if (value.string !== undefined || value.template !== undefined) return [{ status: 1 }];
  const numbers = /^\d+$/.test(value.text) ? [value.text] : EITHER_NUMBER.exec(value.text)?.slice(1);
  if (numbers) return numbers.map((number) => ({ status: Number(number) }));

  const name = value.call?.name ?? value.name;
  if (name === undefined) return [{}];
  if (seen.has(name)) return [];
  seen.add(name);
  if (value.call) {
    if (!module.functions.some((defined) => defined.name === name)) return [{}];
    return module.returns
      .filter(({ within }) => within === name)
      .flatMap(({ value, line }) => outcomesOf(value, module, seen).map((outcome) => ({ line, ...outcome })));
  }
  const assigned = module.assignments.filter((assignment) => lastPart(assignment.name) === lastPart(name));
  const isGiven = assigned.length === 0 || module.functions.some(({ parameters }) => parameters.includes(name));
  return [...assigned.flatMap(({ value }) => outcomesOf(value, module, seen)), ...(isGiven ? [{}] : [])];
}
