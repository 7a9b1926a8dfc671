// Fails when sibling folders import each other in a circle. Biome finds circles only between files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const root = join(import.meta.dirname, '..');
const ROOMS = ['core', 'rules', 'features', 'presets', 'formatters', 'cli'];
const RELATIVE_IMPORT = /(?:from |import\()'(\.[^']+)'/g;

/** The two folders in which the paths part ways. Nothing when one is a loose file there, as a folder's tables are. */
function siblingsOf(from, to) {
  const [source, target] = [from, to].map((path) => path.split('/'));
  const depth = source.findIndex((name, index) => name !== target[index]);
  if (depth === source.length - 1 || depth === target.length - 1) return undefined;
  return [source, target].map((names) => names.slice(0, depth + 1).join('/'));
}

/** For each folder, those that it imports, with one file that does. */
const imports = new Map();
for (const room of ROOMS) {
  const names = readdirSync(join(root, room), { recursive: true }).filter((name) => name.endsWith('.ts'));
  for (const file of names.map((name) => posix.join(room, name.replaceAll('\\', '/')))) {
    for (const [, specifier] of readFileSync(join(root, file), 'utf8').matchAll(RELATIVE_IMPORT)) {
      const [source, target] = siblingsOf(file, posix.join(posix.dirname(file), specifier)) ?? [];
      if (source) imports.set(source, (imports.get(source) ?? new Map()).set(target, file));
    }
  }
}

const done = new Set();
function visit(folder, trail) {
  if (trail.includes(folder)) {
    const circle = [...trail.slice(trail.indexOf(folder)), folder];
    const steps = circle.slice(1).map((next, index) => `  ${imports.get(circle[index]).get(next)} imports ${next}`);
    console.error(`A circle of folders:\n${steps.join('\n')}`);
    process.exitCode = 1;
  } else if (!done.has(folder)) {
    for (const next of imports.get(folder)?.keys() ?? []) visit(next, [...trail, folder]);
    done.add(folder);
  }
}
for (const folder of imports.keys()) visit(folder, []);
