import { factsOf } from './facts.js';

/** The jobs of a repository by name, each with the text of its steps in `work`. */
export async function jobsOf(files) {
  const { ci } = await factsOf(files);
  const workOf = ({ run }) => run.text?.trim() ?? run.argv.join(' ');
  return Object.fromEntries(ci.jobs.map((job) => [job.name, { ...job, work: job.steps.map(workOf) }]));
}

/** A GitHub workflow with one job. `settings` are lines of the job. */
export function workflow(on, steps, settings = '', name = 'main') {
  const lines = steps.map((step) => `      - ${step.includes(': ') ? step : `run: ${step}`}\n`);
  return `on: ${on}\njobs:\n  ${name}:\n    ${settings}\n    steps:\n${lines.join('')}`;
}

export const TESTED_PROJECT = {
  'pyproject.toml': '[project]\nname = "shop"\nversion = "1.0"\n',
  'shop/__init__.py': 'def total(prices):\n    return sum(prices)\n',
  'tests/test_shop.py': 'from shop import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n',
};
