// What a template does to a repository, worked out before anything is written.
import { decode } from '../../core/snapshot/decode.js';
import { type FileChange, withChanges } from '../../core/snapshot/overlay.js';
import { obstacleTo } from '../../features/fix/write.js';
import { FOUND_MARK, withFound } from '../../presets/starter/agents-file.js';
import type { ProjectFlags } from '../flags.js';
import { scannerFor } from '../project/assess.js';
import { type Project, settingsFor } from '../project/open.js';
import { rootToWriteIn } from './fixing.js';
import { seriousFindings } from './starter.js';
import { isConfigFile, readTemplate } from './template.js';

export interface Templated {
  /** As it will be, under the template's configuration if that is written. */
  project: Project;
  changes: FileChange[];
  /** Why each other file of the template is left out. */
  skipped: string[];
  /** What the new files bring. The user asked for them, so it holds none back. */
  findings: string[];
}

export async function applyTemplate(name: string, project: Project, flags: ProjectFlags): Promise<Templated> {
  const { snapshot, scope } = project;
  const root = rootToWriteIn(project);
  const { facts } = scannerFor(project).store.view();

  function obstacleOf(file: FileChange): string | undefined {
    const existing = project.settings.source?.label;
    if (isConfigFile(file) && flags.config === false) return `${file.path} is not written with --no-config`;
    if (isConfigFile(file) && existing) return `${existing} holds the configuration`;
    const namesake = facts.files.findIgnoringCase(file.path);
    return namesake ? `${namesake} already exists` : obstacleTo(root, file.path);
  }

  function filled(file: FileChange): FileChange {
    const text = file.path === 'AGENTS.md' ? decode(file.content) : undefined;
    const isMarked = typeof text === 'string' && text.includes(FOUND_MARK);
    return isMarked ? { ...file, content: Buffer.from(withFound(text, facts)) } : file;
  }

  const files = readTemplate(name, snapshot);
  const changes = files.filter((file) => !obstacleOf(file)).map(filled);
  const supposed = withChanges(snapshot, changes);
  const settings = changes.some(isConfigFile) ? await settingsFor(supposed, scope, flags) : project.settings;
  const after = { ...project, snapshot: supposed, settings };
  const known = new Set((await seriousFindings({ ...project, settings })).map(({ fingerprint }) => fingerprint));
  const brought = (await seriousFindings(after)).filter(({ fingerprint }) => !known.has(fingerprint));
  return {
    project: after,
    changes,
    skipped: files.flatMap((file) => obstacleOf(file) ?? []),
    findings: brought.map(({ location, message, repair }) => `${location.path}: ${message} ${repair}`),
  };
}
