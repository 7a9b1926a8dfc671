// The files that are read and written, from what their schemas say of each field.
import { block, code, opening, section, table } from './markdown.mjs';
import { fieldsOf, meaningOf, readSchema, schemaLink, schemaNames } from './schemas.mjs';

/** The page of configuration keys has these. */
const SETTINGS = ['config', 'pack'];

function formatSection(name) {
  const root = readSchema(name);
  const parts = Object.entries(root.definitions ?? {}).flatMap(([part, schema]) => fieldsOf(schema, `<${part}>`));
  const rows = [...fieldsOf(root), ...parts]
    .filter(({ schema }) => schema !== root && schema.description)
    .map(({ path, schema }) => [code(path || `{ ${Object.keys(schema.properties).join(', ')} }`), meaningOf(schema)]);
  return section(name, [`${schemaLink(name)}. ${root.description}`, ...block(table(['Field', 'Meaning'], rows))]);
}

export function formatPage() {
  const names = schemaNames().filter((name) => !SETTINGS.includes(name));
  return [
    ...opening('schema/', 'File formats'),
    ...block([
      'Each schema has every field. Listed here are those that need explaining. A name such as `<finding>` stands for one',
      "of the schema's definitions.",
    ]),
    ...block([names.map((name) => `[${name}](#${name})`).join(' · ')]),
    ...names.flatMap(formatSection),
  ];
}
