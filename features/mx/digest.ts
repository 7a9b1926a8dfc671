import { sha256 } from '../../core/digest.js';

export const digestOf = (value: unknown): string => sha256(JSON.stringify(value), 12);
