// The command line that a call's arguments spell.
import { groupBy, memoizeWeakly } from '../../collections.js';
import { quoteWords } from '../shell/source.js';
import type { PythonCall, PythonModule, PythonValue } from './types.js';

const UNKNOWN = '$value';
const MOST_LOOK_UPS = 20;
const MOST_WORDS = 40;
const CHANGES_LIST = /\.(?:append|extend|insert|remove|pop)$/;

/** One string, or a list of words. */
type Spelled = string | readonly string[];

const assignmentsOf = memoizeWeakly(({ assignments }: PythonModule) => groupBy(assignments, ({ name }) => name));
const parametersIn = memoizeWeakly(
  ({ functions }: PythonModule) =>
    new Set(functions.flatMap(({ name, parameters }) => parameters.map((each) => `${name} ${each}`))),
);
const changedIn = memoizeWeakly(
  ({ calls }: PythonModule) =>
    new Set(calls.filter(({ name }) => CHANGES_LIST.test(name)).map(({ name }) => name.replace(CHANGES_LIST, ''))),
);

class Speller {
  private lookUps = 0;

  constructor(
    private readonly module: PythonModule,
    private readonly within: string | undefined,
    private readonly given: ReadonlyMap<string, Spelled>,
  ) {}

  words(values: readonly PythonValue[]): string[] {
    return values.flatMap((value) => this.spell(value)).slice(0, MOST_WORDS);
  }

  spell(value: PythonValue): Spelled {
    if (value.items) return this.words(value.items);
    if (value.name !== undefined) return this.given.get(value.name) ?? this.variable(value.name);
    if (value.call) return this.result(value.call);
    const sides = value.sum?.map((side) => this.spell(side));
    if (sides) return sides.every((side) => typeof side === 'string') ? sides.join('') : sides.flat();
    return value.string ?? value.template ?? UNKNOWN;
  }

  private result({ name, subject, args: [first] }: PythonCall): Spelled {
    if (name === 'shlex.split' && first) return this.spell(first);
    if (name === '?.format') return subject?.replace(/\{[^{}]*\}/g, UNKNOWN) ?? UNKNOWN;
    return name === '?.split' && !first ? (subject?.trim().split(/\s+/) ?? UNKNOWN) : UNKNOWN;
  }

  /** A variable is known when it is given a value once. A list may grow after that. */
  private variable(name: string): Spelled {
    const all = assignmentsOf(this.module).get(name) ?? [];
    const local = all.filter(({ within }) => within === this.within);
    const isParameter = parametersIn(this.module).has(`${this.within} ${name}`);
    const [first, ...later] = local.length > 0 ? local : all.filter(({ within }) => within === undefined);
    if (!first || isParameter || later.some(({ isUpdate }) => !isUpdate) || this.lookUps++ > MOST_LOOK_UPS)
      return UNKNOWN;
    const spelled = this.spell(first.value);
    if (later.length === 0 && !changedIn(this.module).has(name)) return spelled;
    return typeof spelled === 'string' ? `${spelled} ${UNKNOWN}` : [...spelled, UNKNOWN];
  }
}

/**
 * The shell text that the arguments stand for, with `$value` for what only running the program could tell.
 * `given` holds the values of names that the caller knows.
 */
export function commandLineOf(
  args: readonly PythonValue[],
  { within }: PythonCall,
  module: PythonModule,
  given: ReadonlyMap<string, Spelled> = new Map(),
): string {
  const words = new Speller(module, within, new Map([['sys.executable', 'python'], ...given])).words(args);
  const [first = UNKNOWN] = words;
  return first.includes(' ') ? first : quoteWords(words);
}
