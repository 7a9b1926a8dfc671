import { requireValid } from '../../core/config/validation.js';
import { UsageError } from '../../core/errors.js';
import type { Fleet } from '../../core/model/overview.js';
import { readTextFile } from '../../core/snapshot/text-file.js';
import { jsonIn } from '../../core/text.js';
import { fleet as validateFleet } from './fleet-validator.cjs';

/** The JSON that `fleet` wrote. `label` names the file in errors. */
export function readFleet(file: string, label = file): Fleet {
  const text = readTextFile(file);
  if (typeof text !== 'string') throw new UsageError(`${label}: ${text?.problem ?? 'It does not exist.'}`);
  const document = jsonIn(text);
  if (document === undefined) throw new UsageError(`${label}: It is not JSON.`);
  requireValid(validateFleet, document, label);
  return document as Fleet;
}
