import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse } from 'yaml';
import { createProgram } from '../../cli/program.js';
import { FORMATTERS } from '../../formatters/index.js';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { DEFAULTS } from '../../presets/presets.js';
import { CLI, PROJECT_ROOT } from '../support/cli.js';
import { createFolder } from '../support/repository.js';

const read = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

/** The owner, and each of its parts after the owner's name. */
const withParts = (owner, parts) => [owner, ...parts.map((part) => `${owner} ${part}`)];

function commandsOf(command, above = '') {
  const name = `${above}${command.name()}`;
  const flags = command.options.flatMap(({ short, long }) => [short, long].filter(Boolean));
  return [...withParts(name, flags), ...command.commands.flatMap((child) => commandsOf(child, `${name} `))];
}

async function mcpTools() {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', createFolder()] }));
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.flatMap(({ name, inputSchema }) => withParts(name, Object.keys(inputSchema.properties ?? {})));
}

function typeNames() {
  const source = read('core/api/index.ts');
  const lists = [...source.matchAll(/export type \{([^}]+)\}/g)].flatMap(([, names]) => names.match(/\w+/g));
  return [...lists, ...[...source.matchAll(/\btype (\w+)/g)].map(([, name]) => name)];
}

/** Every name that a user's script, configuration or pack can depend on, by kind. */
export async function currentSurface() {
  const action = parse(read('action.yml'));
  const metas = BUILT_IN_RULES.map(({ id, rule }) => ({ id, ...rule.meta }));
  return {
    rules: metas.flatMap(({ id, defaultOptions = {} }) => withParts(id, Object.keys(defaultOptions))),
    submetrics: metas.flatMap(({ submetric }) => submetric?.id ?? []),
    blockers: DEFAULTS.policy.blockers.map(({ id }) => id),
    presets: Object.keys(DEFAULTS.presets),
    commands: commandsOf(createProgram()),
    formats: Object.keys(FORMATTERS),
    exports: Object.keys(await import(pathToFileURL(join(PROJECT_ROOT, 'dist/index.mjs')).href)),
    types: typeNames(),
    actionInputs: Object.keys(action.inputs),
    actionOutputs: Object.keys(action.outputs),
    mcpTools: await mcpTools(),
  };
}
