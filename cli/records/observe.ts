import type { Project } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';

/** The project with the records that the flags ask for. Without such a flag, no reader is even loaded. */
export async function observe(project: Project, flags: RecordFlags): Promise<Project> {
  const { github, junit, transcripts, run, evidence, saveEvidence } = flags;
  if (!(github || junit || transcripts || run || evidence || saveEvidence !== undefined)) return project;
  const { readRecords } = await import('./read.js');
  return { ...project, observations: await readRecords(project, flags) };
}
