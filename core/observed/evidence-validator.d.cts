// The build writes evidence-validator.cjs from schema/evidence.schema.json.
import type { ValidateFunction } from 'ajv';

export const evidence: ValidateFunction;
