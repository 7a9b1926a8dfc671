// The little that Python and JavaScript have in common, which is enough for a plain hook.

/** A name, or the names that a list or a record is taken apart into. */
export type Target = string | { items: readonly Target[] } | { fields: readonly [key: string, target: Target][] };

export interface Parameter {
  target: Target;
  fallback?: Code;
}

export type Code =
  | { kind: 'value'; value: string | number | boolean | null }
  | { kind: 'name'; name: string }
  /** A module, or something in one, by its dotted name. */
  | { kind: 'import'; name: string }
  | { kind: 'list' | 'text' | 'block'; parts: readonly Code[] }
  | { kind: 'record'; entries: readonly [Code, Code][] }
  | { kind: 'member'; of: Code; key: Code }
  | { kind: 'call'; callee: Code; args: readonly Code[]; named: readonly [string, Code][]; line: number }
  /** `and`, `or`, `??`, `==`, `in`, `+`, `<` and so on. */
  | { kind: 'operation'; operator: string; left: Code; right: Code }
  | { kind: 'not'; of: Code }
  | { kind: 'if'; test: Code; yes: Code; no: Code }
  | { kind: 'function'; parameters: readonly Parameter[]; body: Code }
  /** `isNew`: it belongs to the function in which it stands, even when one further out has the name. */
  | { kind: 'assign'; target: Target; value: Code; isNew: boolean }
  /** Its value is the list of its rounds' values. */
  | { kind: 'for'; target: Target; items: Code; body: Code }
  | { kind: 'return' | 'break' | 'continue'; value: Code }
  /** `onExit`: a handler so broad that it also catches the call which ends the program. */
  | { kind: 'try'; body: Code; onExit?: Code }
  /** Something that has a value and does nothing else. */
  | { kind: 'unknown' }
  | { kind: 'untraced' };

export const NOTHING: Code = { kind: 'value', value: null };
export const UNTRACED: Code = { kind: 'untraced' };

export const constant = (value: string | number | boolean | null): Code => ({ kind: 'value', value });
export const block = (parts: readonly Code[]): Code => ({ kind: 'block', parts });
export const operation = (operator: string, left: Code, right: Code): Code =>
  operator === '!=' ? { kind: 'not', of: operation('==', left, right) } : { kind: 'operation', operator, left, right };
