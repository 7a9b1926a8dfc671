// The build writes validators.cjs from the files in schema/.
import type { ValidateFunction } from 'ajv';

export const mxEvent: ValidateFunction;
export const frontierSnapshot: ValidateFunction;
export const mxSnapshot: ValidateFunction;
