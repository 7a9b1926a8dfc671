// The build writes validators.cjs from the files in schema/.
import type { ValidateFunction } from 'ajv';

export const config: ValidateFunction;
export const pack: ValidateFunction;
