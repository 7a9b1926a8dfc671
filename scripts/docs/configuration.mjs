// The keys of a configuration and of a pack without code, from their schemas and the presets' defaults.
import { AGENT_PROFILES } from '../../presets/agent-profiles.js';
import { experiencePolicy } from '../../presets/experience.js';
import { mxPolicy } from '../../presets/model-experience.js';
import { block, code, opening, section, table } from './markdown.mjs';
import { fieldsOf, meaningOf, readSchema, schemaLink } from './schemas.mjs';

const DEFAULTS = { agents: AGENT_PROFILES, ax: experiencePolicy, mx: mxPolicy() };
/** The keys that get a table of their own. */
const GROUPS = ['records', 'ax', 'mx'];

function yamlOf(value) {
  if (Array.isArray(value)) return `[${value.join(', ')}]`;
  if (typeof value !== 'object') return String(value);
  const entries = Object.entries(value).map(([key, each]) => `${key}: ${yamlOf(each)}`);
  return `{ ${entries.join(', ')} }`;
}

function rowOf({ path, schema }) {
  const value = path.split('.').reduce((parent, key) => parent?.[key], DEFAULTS);
  const usual = value === undefined ? '' : ` Default: ${code(yamlOf(value))}.`;
  return [code(path), meaningOf(schema) + usual];
}

const describedIn = (name) => fieldsOf(readSchema(name)).filter(({ path, schema }) => path && schema.description);
const keyTable = (fields) => table(['Key', 'Meaning'], fields.map(rowOf));

export function configurationPage() {
  const fields = describedIn('config');
  const under = (group) => fields.filter(({ path }) => path.startsWith(`${group}.`));
  const others = fields.filter(({ path }) => !GROUPS.includes(path.split('.')[0]));
  return [
    ...opening('schema/', 'Configuration keys'),
    ...block([`The keys of [a configuration](../scan.md#configuration), as ${schemaLink('config')} has them.`]),
    ...block(keyTable(others)),
    ...GROUPS.flatMap((group) => section(code(group), keyTable(under(group)))),
    ...section('A pack without code', [
      `The keys of [such a pack](../extend.md#without-code), as ${schemaLink('pack')} has them.`,
      ...block(keyTable(describedIn('pack'))),
    ]),
  ];
}
