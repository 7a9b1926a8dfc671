import { assess, scannerFor } from '../../cli/project/assess.js';
import { openProject } from '../../cli/project/open.js';
import { viewOf } from '../../cli/project/repository-view.js';
import { createFolder } from './repository.js';

export const BARE_CONTEXT = { rules: new Map(), color: false, columns: 100, verbose: false };

/** The project in a folder that exists, as the command opens it. */
export const projectAt = (root, flags = {}) => openProject(root, { root, ...flags });

/** Writes the files to a new folder, and opens it. */
export async function openFolder(files) {
  const root = createFolder(files);
  const project = await projectAt(root);
  return { root, project, view: viewOf(project, scannerFor(project)) };
}

/** What a formatter makes of the files, with all the context that the command gives it. */
export async function formatted(formatter, files) {
  const { project, view } = await openFolder(files);
  const rules = new Map([...project.settings.registry.rules].map(([id, { meta }]) => [id, meta]));
  return formatter(await assess(project), { ...BARE_CONTEXT, rules, repository: view });
}
