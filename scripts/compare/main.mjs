// Runs two builds over public repositories at fixed commits, and prints how their reports differ.
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkoutOf } from './clones.mjs';
import { differencesOf } from './differences.mjs';
import { reporter, VIEWS } from './reports.mjs';
import REPOSITORIES from './repositories.mjs';

const root = join(import.meta.dirname, '../..');
const USAGE = `Usage: npm run compare -- BEFORE [AFTER] [options]
BEFORE and AFTER are built copies of this project. AFTER is this one unless given.
  --clones DIR   where the repositories are, as OWNER+NAME; those that it lacks are cloned (.cache/clones)
  --reports DIR  where the reports of BEFORE are kept for the next run (.cache/reports)
  --views LIST   some of ${Object.keys(VIEWS).join(',')} (all)
  --only LIST    only the repositories whose name holds one of these`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    clones: { type: 'string', default: join(root, '.cache/clones') },
    reports: { type: 'string', default: join(root, '.cache/reports') },
    views: { type: 'string', default: Object.keys(VIEWS).join() },
    only: { type: 'string', default: '' },
  },
});
const views = values.views.split(',');
const chosen = Object.entries(REPOSITORIES).filter(([name]) => values.only.split(',').some((it) => name.includes(it)));
if (positionals.length === 0 || chosen.length === 0 || views.some((view) => !Object.hasOwn(VIEWS, view))) {
  console.error(USAGE);
  process.exit(2);
}

const before = reporter(resolve(positionals[0]), resolve(values.reports));
const after = reporter(resolve(positionals[1] ?? root));
const scans = chosen.flatMap(([name, commit]) => {
  const folder = checkoutOf(resolve(values.clones), name, commit);
  return views.map((view) => ({ name, commit, folder, view }));
});

const moves = [];
const waiting = [...scans];
async function compareWhatIsLeft() {
  for (let scan = waiting.shift(); scan; scan = waiting.shift()) {
    const place = scan.view === 'scan' ? scan.name : `${scan.name} (${scan.view})`;
    const differences = differencesOf(await before(scan), await after(scan));
    moves.push(...differences.map(({ group, text }) => ({ group, text: `${place}: ${text}` })));
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, compareWhatIsLeft));

for (const group of [...new Set(moves.map((move) => move.group))].sort()) {
  const texts = moves.filter((move) => move.group === group).map(({ text }) => `  ${text}`);
  console.log(`${group} (${texts.length})\n${texts.sort().join('\n')}\n`);
}
console.log(`${moves.length} differences in ${scans.length} reports of ${chosen.length} repositories`);
process.exitCode = moves.length === 0 ? 0 : 1;
