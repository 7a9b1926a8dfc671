// The build writes fleet-validator.cjs from schema/fleet.schema.json.
import type { ValidateFunction } from 'ajv';

export const fleet: ValidateFunction;
