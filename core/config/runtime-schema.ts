// A module of its own, so that the schema compiler is loaded only when a rule is given options.
import { Ajv, type ValidateFunction } from 'ajv';

export function compileSchema(schema: object): ValidateFunction {
  return new Ajv({ verbose: true, strict: false, validateSchema: false, meta: false }).compile(schema);
}
