import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';

export const lines = (...text) => `${text.join('\n')}\n`;

export const manifest = (scripts, more = {}) => JSON.stringify({ ...more, scripts }, null, 2);

export async function follow(text, files = {}, settings = {}) {
  const { graph } = await factsOf({ 'README.md': '# Shop', ...files });
  return graph.follow({ text, location: { path: 'step', line: 1 }, directory: '', ...settings });
}

/** What a command reaches, one line each: `folder: argv`, with `(masked)` where failure is hidden, then loose ends. */
export async function reached(text, files = {}, settings = {}) {
  const { runs, looseEnds } = await follow(text, files, settings);
  return [
    ...runs.map(
      (run) => `${run.directory ? `${run.directory}: ` : ''}${run.argv.join(' ')}${run.mask ? ' (masked)' : ''}`,
    ),
    ...looseEnds.map((end) => `${end.kind} ${end.name}`),
  ];
}

/** Adds a test for each command. `expected` gives what it reaches in the repository. */
export const runnerTests = (test) => (title, files, expected) => {
  for (const [command, runs] of Object.entries(expected)) {
    test(`${title}: ${command}`, async () => assert.equal(await reached(command, files), runs));
  }
};
