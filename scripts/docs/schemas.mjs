// Reads the JSON Schemas for the pages that list their keys.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeList, sentences } from './markdown.mjs';

const folder = join(import.meta.dirname, '../../schema');
const SUFFIX = '.schema.json';

export const schemaNames = () =>
  readdirSync(folder)
    .map((file) => file.slice(0, -SUFFIX.length))
    .sort();

export const readSchema = (name) => JSON.parse(readFileSync(join(folder, name + SUFFIX), 'utf8'));

export const schemaLink = (name) => `[\`${name}${SUFFIX}\`](../../schema/${name}${SUFFIX})`;

const below = (path, key) => (path === '' ? key : `${path}.${key}`);

/** This schema and each one in it, with a path such as `agents[].id`. `*` is any key, and references are not followed. */
export function fieldsOf(schema, path = '') {
  if (typeof schema !== 'object' || Array.isArray(schema)) return [];
  return [
    { path, schema },
    ...Object.entries(schema.properties ?? {}).flatMap(([key, child]) => fieldsOf(child, below(path, key))),
    ...fieldsOf(schema.additionalProperties, below(path, '*')),
    ...fieldsOf(schema.items, `${path}[]`),
    ...[...(schema.anyOf ?? []), ...(schema.allOf ?? [])].flatMap((child) => fieldsOf(child, path)),
  ];
}

/** Its description, and its values unless the description names them. */
export function meaningOf({ description = '', enum: values = [] }) {
  const namesAll = values.every((value) => description.includes(`\`${value}\``));
  return sentences(description, !namesAll && `One of ${codeList(values)}`);
}
