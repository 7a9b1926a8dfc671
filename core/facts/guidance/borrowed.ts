// Guidance that was written elsewhere, for any repository.
import { boilerplateIn } from '../../catalog/conventions/boilerplate.js';
import { SKILL_FILE, SKILL_LOCKFILE } from '../../catalog/conventions/documents.js';
import { ancestry, baseName, childPath, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

/** The folder of the skill that a file belongs to. */
export const skillOf = (path: string, { files }: { files: Files }): string | undefined =>
  ancestry(directoryOf(path)).find((folder) => files.isFile(childPath(folder, SKILL_FILE)));

/** Whether guidance was written elsewhere and installed here, so that an edit would be lost with its next update. */
export function isThirdParty(path: string, { files }: { files: Files }): boolean {
  const skill = skillOf(path, { files });
  if (!skill) return false;
  const hasOwnLicence = files.children(skill).some((name) => /^licen[cs]e/i.test(name));
  return hasOwnLicence || files.json(SKILL_LOCKFILE).get('skills', baseName(skill)).exists;
}

/** Tells whether a line of a document is part of a third party's skill, or of a tool's boilerplate. */
export function borrowedLinesOf(path: string, files: Files): (line: number) => boolean {
  if (isThirdParty(path, { files })) return () => true;
  const passages = boilerplateIn(files.text(path) ?? '');
  return (line) => passages.some(([from, to]) => line >= from && line <= to);
}
