import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import * as assert from 'uvu/assert';

const folder = join(import.meta.dirname, '../../schema');

/** Published schemas allow fields that later versions add. Here every written field must be described. */
function closed(_key, value) {
  const isOpenObject = value?.type === 'object' && value.properties && value.additionalProperties === undefined;
  return isOpenObject ? { ...value, additionalProperties: false } : value;
}

const ajv = new Ajv({ strict: false });
for (const file of readdirSync(folder))
  ajv.addSchema(JSON.parse(readFileSync(join(folder, file), 'utf8'), closed), file);

/** Checks a document against `schema/NAME.schema.json`. */
export function assertValid(name, document) {
  assert.ok(ajv.validate(`${name}.schema.json`, document), JSON.stringify(ajv.errors));
}
