import { baseName } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Project, Projects } from '../projects/types.js';

/** Files opened in the search for one package. */
const MOST_OPENED = 200;
const MOST_FOUND = 10;
const IMPORT = /^\s{0,8}(?:import|from|use)\b|\b(?:require\(|from ["'])/;

/** The tests that a workspace keeps above its packages, and that import this one. */
export function sharedTestsOf(
  project: Project,
  candidates: readonly string[],
  files: Files,
  projects: Projects,
): string[] {
  const name = project.name ?? baseName(project.directory);
  const spellings = [name, name.replaceAll('-', '_'), baseName(project.directory)];
  const imports = (line: string) =>
    IMPORT.test(line) &&
    line.split(/[^\w@/-]+/).some((word) => spellings.some((each) => word === each || word.startsWith(`${each}/`)));

  const above = candidates.filter((path) => {
    const home = projects.owning(path)?.directory ?? '';
    return home === '' || project.directory.startsWith(`${home}/`);
  });
  const hint = name.split(/[-_/]/).at(-1) ?? name;
  const likeliest = [...above.filter((path) => path.includes(hint)), ...above.filter((path) => !path.includes(hint))];
  const found: string[] = [];
  for (const path of likeliest.slice(0, MOST_OPENED)) {
    const text = files.peek(path) ?? '';
    if (spellings.some((each) => text.includes(each)) && text.split('\n').some(imports)) found.push(path);
    if (found.length === MOST_FOUND) break;
  }
  return found;
}
