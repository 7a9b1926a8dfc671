// Follows a program in Python or JavaScript.
import type { Location } from '../../../model/evidence.js';
import { bounded, type Streams, type Tracing, takeInput, UNKNOWN_TEXT, Untraceable } from '../tracing.js';
import type { Code, Target } from './tree.js';
import { asText, type Callable, contains, Exit, isKnown, type Library, Named, type Value } from './values.js';

export interface CodeHost {
  library: Library;
  streams: Streams;
  tracing: Tracing;
  locate(line: number): Location;
  variable(name: string): string | undefined;
}

interface Scope {
  names: Map<string, Value>;
  outer?: Scope;
}

class Leaving {
  constructor(
    readonly kind: string,
    readonly value: Value,
  ) {}
}

type Of<Kind> = Extract<Code, { kind: Kind }>;

const ARITHMETIC: Record<string, (left: number, right: number) => Value> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '|': (left, right) => left | right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

const holderOf = (name: string, scope?: Scope): Scope | undefined =>
  !scope || scope.names.has(name) ? scope : holderOf(name, scope.outer);

function combine(operator: string, left: Value, right: Value): Value {
  if (operator === 'in') return contains(right, left);
  if (operator === '+' && (typeof left === 'string' || typeof right === 'string'))
    return bounded(asText(left) + asText(right));
  if (!isKnown(left) || !isKnown(right) || left instanceof Named || right instanceof Named) return UNKNOWN_TEXT;
  if (operator === '==') return left && right && typeof left === 'object' ? UNKNOWN_TEXT : left === right;
  if (operator === '+' && Array.isArray(left) && Array.isArray(right) && left.length + right.length < 1000)
    return [...left, ...right];
  return typeof left === 'number' && typeof right === 'number'
    ? (ARITHMETIC[operator]?.(left, right) ?? UNKNOWN_TEXT)
    : UNKNOWN_TEXT;
}

class Evaluator {
  constructor(private readonly host: CodeHost) {}

  private readonly isTrue = (value: Value): boolean => {
    if (!isKnown(value) || value instanceof Named) return this.host.tracing.settle(undefined);
    const size = value instanceof Map ? value.size : Array.isArray(value) ? value.length : undefined;
    return this.host.library.isStrict && size !== undefined ? size > 0 : Boolean(value);
  };

  private named(name: string): Value {
    const { constants } = this.host.library;
    return Object.hasOwn(constants, name) ? (constants[name] ?? null) : new Named(name);
  }

  private member(owner: Value, key: Value): Value {
    const { library, variable } = this.host;
    if (!isKnown(owner) || !isKnown(key)) return UNKNOWN_TEXT;
    if (owner instanceof Named) {
      if (owner.name !== library.variables) return this.named(`${owner.name}.${asText(key)}`);
      return variable(asText(key)) ?? this.missing();
    }
    if (owner instanceof Map) return owner.has(key) ? (owner.get(key) ?? null) : this.missing();
    if (typeof owner !== 'string' && !Array.isArray(owner)) return owner === null ? this.missing() : UNKNOWN_TEXT;
    if (typeof key === 'number') return owner.at(key) ?? this.missing();
    return key === 'length' ? owner.length : UNKNOWN_TEXT;
  }

  private missing(): null {
    if (this.host.library.isStrict) throw new Untraceable();
    return null;
  }

  private bind(target: Target, value: Value, scope: Scope, isNew = true): void {
    if (typeof target === 'string') ((!isNew && holderOf(target, scope)) || scope).names.set(target, value);
    else {
      const parts = 'items' in target ? [...target.items.entries()] : target.fields;
      for (const [key, inner] of parts) this.bind(inner, this.member(value, key), scope, isNew);
    }
  }

  /** Runs some code, and gives what it left with, if that is of one of these kinds. */
  private catching(kinds: readonly string[], code: Code, scope: Scope): Leaving {
    try {
      return new Leaving('end', this.evaluate(code, scope));
    } catch (thrown) {
      if (thrown instanceof Leaving && kinds.includes(thrown.kind)) return thrown;
      throw thrown;
    }
  }

  private closure({ parameters, body }: Of<'function'>, outer: Scope): Callable {
    return (args, named) => {
      const scope = { names: new Map(), outer };
      for (const [index, { target, fallback }] of parameters.entries()) {
        const given = index < args.length ? args[index] : named?.get(String(target));
        this.bind(target, given === undefined && fallback ? this.evaluate(fallback, outer) : (given ?? null), scope);
      }
      const { kind, value } = this.catching(['return'], body, scope);
      return kind === 'return' ? value : null;
    };
  }

  private call({ callee, line, ...code }: Of<'call'>, scope: Scope): Value {
    const { library, locate } = this.host;
    const self = this.evaluate(callee.kind === 'member' ? callee.of : callee, scope);
    const method = callee.kind === 'member' ? asText(this.evaluate(callee.key, scope)) : undefined;
    const args = code.args.map((arg) => this.evaluate(arg, scope));
    const named = new Map(code.named.map(([name, arg]) => [name, this.evaluate(arg, scope)]));
    const call = { ...this.host, args, named, location: locate(line), isTrue: this.isTrue };
    if (typeof self === 'function' && method === undefined) return self(args, named);

    const name = self instanceof Named ? [self.name, method].filter(Boolean).join('.') : '';
    if (Object.hasOwn(library.functions, name)) return library.functions[name]?.(call) ?? null;
    const result = method !== undefined && !name && isKnown(self) ? library.method(method, self, call) : undefined;
    if (result !== undefined) return result;
    // What is not known may call a function that it is given, change a list, or use up the input.
    const isStream = (value: Value) => value instanceof Named && /\bstd(?:in|out)\b/.test(value.name);
    const isAtRisk = (value: Value) => typeof value === 'function' || isStream(value);
    if (Array.isArray(self) || self instanceof Map || [self, ...args].some(isAtRisk)) throw new Untraceable();
    return UNKNOWN_TEXT;
  }

  private operation({ operator, ...sides }: Of<'operation'>, scope: Scope): Value {
    const left = this.evaluate(sides.left, scope);
    const right = () => this.evaluate(sides.right, scope);
    if (operator === '??') return left ?? right();
    if (operator !== 'and' && operator !== 'or') return combine(operator, left, right());
    return this.isTrue(left) === (operator === 'and') ? right() : left;
  }

  private loop({ target, items, body }: Of<'for'>, scope: Scope): Value {
    const value = this.evaluate(items, scope);
    const isInput = value instanceof Named && value.name === this.host.library.input;
    const list = isInput ? [takeInput(this.host.streams)] : value instanceof Map ? [...value.keys()] : value;
    if (!Array.isArray(list)) throw new Untraceable();
    const results: Value[] = [];
    for (const item of list) {
      this.bind(target, item, scope);
      const { kind, value } = this.catching(['break', 'continue'], body, scope);
      if (kind === 'break') break;
      if (kind === 'end') results.push(value);
    }
    return results;
  }

  private attempt({ body, onExit }: Of<'try'>, scope: Scope): Value {
    try {
      return this.evaluate(body, scope);
    } catch (thrown) {
      if (thrown instanceof Exit && onExit) return this.evaluate(onExit, scope);
      throw thrown;
    }
  }

  evaluate(code: Code, scope: Scope): Value {
    this.host.tracing.step();
    const of = (inner: Code) => this.evaluate(inner, scope);
    switch (code.kind) {
      case 'value':
        return code.value;
      case 'name': {
        const holder = holderOf(code.name, scope);
        return holder ? (holder.names.get(code.name) ?? null) : this.named(code.name);
      }
      case 'import': {
        const name = code.name.replace(/^node:/, '');
        if (!this.host.library.modules.includes(name.split('.')[0] ?? '')) throw new Untraceable();
        return this.named(name);
      }
      case 'list':
        return code.parts.map(of);
      case 'text':
        return bounded(code.parts.map(of).map(asText).join(''));
      case 'block':
        return code.parts.map(of).at(-1) ?? null;
      case 'record':
        return new Map(code.entries.map(([key, value]) => [of(key), of(value)]));
      case 'member':
        return this.member(of(code.of), of(code.key));
      case 'call':
        return this.call(code, scope);
      case 'operation':
        return this.operation(code, scope);
      case 'not':
        return !this.isTrue(of(code.of));
      case 'if':
        return of(this.isTrue(of(code.test)) ? code.yes : code.no);
      case 'function':
        return this.closure(code, scope);
      case 'assign': {
        const value = of(code.value);
        this.bind(code.target, value, scope, code.isNew);
        return value;
      }
      case 'for':
        return this.loop(code, scope);
      case 'try':
        return this.attempt(code, scope);
      case 'unknown':
        return UNKNOWN_TEXT;
      case 'untraced':
        throw new Untraceable();
      default:
        throw new Leaving(code.kind, of(code.value));
    }
  }
}

/** The status with which the program ends on this way. */
export function traceCode(program: Code, host: CodeHost): number {
  try {
    new Evaluator(host).evaluate(program, { names: new Map() });
  } catch (thrown) {
    if (thrown instanceof Exit) return thrown.status;
    if (!(thrown instanceof Leaving)) throw thrown;
  }
  return 0;
}
