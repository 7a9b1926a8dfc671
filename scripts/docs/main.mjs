// Writes docs/reference/ from the source. With --check, fails when it is out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { actionPage } from './action.mjs';
import { agentPage } from './agents.mjs';
import { commandPage } from './commands.mjs';
import { configurationPage } from './configuration.mjs';
import { formatPage } from './formats.mjs';
import { mcpPage } from './mcp.mjs';
import { rulePages } from './rules.mjs';

const folder = join(import.meta.dirname, '../../docs/reference');

/** The lines of each page, by its path in the folder. */
const pages = new Map([
  ['commands.md', commandPage()],
  ['configuration.md', configurationPage()],
  ['formats.md', formatPage()],
  ['action.md', actionPage()],
  ['mcp.md', mcpPage()],
  ['known-agents.md', await agentPage()],
  ...rulePages(),
]);
const textOf = (path) => pages.has(path) && `${pages.get(path).join('\n')}\n`;

if (process.argv.includes('--check')) {
  const written = (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.md'));
  const isCurrent = (path) => written.includes(path) && readFileSync(join(folder, path), 'utf8') === textOf(path);
  const stale = [...new Set([...written, ...pages.keys()])].filter((path) => !isCurrent(path));
  if (stale.length > 0) {
    console.error(`docs/reference is out of date: ${stale.join(', ')}. Run \`npm run docs\` to regenerate it.`);
    process.exit(1);
  }
} else {
  rmSync(folder, { recursive: true, force: true });
  for (const path of pages.keys()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), textOf(path));
  }
}
