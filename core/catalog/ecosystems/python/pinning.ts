import { unique } from '../../../collections.js';
import { baseName, childPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import type { Project } from '../types.js';
import { requirementLines, requirementsFiles } from './manifests.js';

const MAIN_REQUIREMENTS = /^(?:requirements|base|default|common|main|prod|production)\.(?:txt|in)$/;

const packageOf = (requirement: string): string =>
  (/^[\w.-]*/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[_.]/g, '-');

export function exactRequirements({ directory }: Project, files: Files): string | undefined {
  const areExact = (lines: string[]) => lines.length > 0 && lines.every((line) => /==[^*]{1,200}$| @ /.test(line));
  const pyproject = childPath(directory, 'pyproject.toml');
  const declared = files.toml(pyproject).get('project', 'dependencies').strings();
  if (areExact(declared)) return pyproject;
  const paths = requirementsFiles(directory, files).filter((path) => !/doc|lint|build|release/i.test(baseName(path)));
  const main = paths.filter((path) => MAIN_REQUIREMENTS.test(baseName(path)));
  const needed = unique([...declared, ...main.flatMap((path) => requirementLines(path, files))].map(packageOf));
  // A file for one extra or one tool pins little of what the product needs.
  const coversProduct = (lines: string[]) => {
    const pinned = new Set(lines.map(packageOf));
    return needed.filter((name) => pinned.has(name)).length >= needed.length / 2;
  };
  return paths.find((path) => {
    const lines = requirementLines(path, files);
    return areExact(lines) && (main.includes(path) || coversProduct(lines));
  });
}
