import type { ErrorObject, ValidateFunction } from 'ajv';
import { UsageError } from '../errors.js';
import { spellingHint } from '../spelling.js';

const TYPE_NAMES: Record<string, string> = {
  object: 'a map of keys',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

/** An error that names the file and the key. */
export function configError(origin: string, key: string, problem: string): UsageError {
  return new UsageError(key ? `${origin}: ${key}: ${problem}` : `${origin}: ${problem}`);
}

/** Throws for an id that is not among the valid ones. */
export function requireKnown(origin: string, key: string, what: string, id: string, valid: readonly string[]): void {
  if (!valid.includes(id)) throw configError(origin, key, `there is no ${what} "${id}".${spellingHint(id, valid)}`);
}

/** Throws for a value that its schema refuses. `within` is the key that the value stands under. */
export function requireValid(validate: ValidateFunction, value: unknown, origin: string, within = ''): void {
  const error = validate(value) ? undefined : validate.errors?.[0];
  if (!error) return;
  const keys = error.instancePath.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  throw configError(origin, [within, ...keys].filter(Boolean).join('.'), describe(error));
}

function describe({ keyword, params, parentSchema, data, message }: ErrorObject): string {
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    return `there is no key "${key}".${spellingHint(key, Object.keys(parentSchema?.properties ?? {}))}`;
  }
  if (keyword === 'enum') {
    const given = typeof data === 'object' ? 'this' : `"${data}"`;
    const words = (params.allowedValues as unknown[]).map(String);
    if (typeof data === 'string' && words.includes(data)) return `write ${data} without quotation marks.`;
    return `${given} is not allowed here.${spellingHint(typeof data === 'string' ? data : '?'.repeat(9), words)}`;
  }
  if (keyword === 'required') return `the key "${params.missingProperty}" is required.`;
  if (parentSchema?.pattern === '\\S' || (parentSchema?.pattern && parentSchema.title))
    return `it must be ${parentSchema.title ?? 'text that is not blank'}.`;
  if (keyword !== 'type') return `it ${message}.`;
  return `it must be ${[params.type]
    .flat()
    .map((type) => TYPE_NAMES[type] ?? type)
    .join(', or ')}.`;
}
