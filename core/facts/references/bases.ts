import { LONGEST_PATH, pathIn } from '../../catalog/conventions/paths.js';
import { unique } from '../../collections.js';
import { ancestry, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Block } from '../../syntax/markup/types.js';
import { barePaths } from '../guidance/mentions.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { Locator } from './locator.js';

/** The folders that a block's paths may start from: the document's own, then those that the text has just named. */
export type BasesOf = (block: Block) => readonly string[];

const REMEMBERED_FOLDERS = 8;

export const homesOf = ({ path, directory }: GuidanceDocument): string[] =>
  unique([directory, directoryOf(path), ...ancestry(directoryOf(path))]);

export function readBases(document: GuidanceDocument, files: Files, locator: Locator): BasesOf {
  const homes = homesOf(document);
  const byBlock = new Map<Block, string[]>();
  const ofHeadings: string[][] = [];
  let recent: string[] = [];

  function foldersIn(block: Block, bases: readonly string[]): string[] {
    const names = block.spans.map((span) => span.target);
    if (block.kind !== 'code') names.push(...barePaths(block).map((word) => word.text));
    if (block.kind === 'heading') names.push(block.text, block.text.toLowerCase());
    return names.flatMap((name) => {
      const path = name.length > LONGEST_PATH ? undefined : locator.exact(pathIn(name), bases);
      return path && files.isDirectory(path) ? [path] : [];
    });
  }

  for (const block of document.blocks) {
    if (block.kind === 'heading') {
      ofHeadings.length = block.section.length;
      ofHeadings.push(foldersIn(block, homes));
      recent = [];
    }
    const inherited = [...homes, ...recent, ...ofHeadings.flat().reverse()];
    recent = unique([...foldersIn(block, inherited), ...recent]).slice(0, REMEMBERED_FOLDERS);
    byBlock.set(block, unique([...homes, ...recent, ...inherited]));
  }
  return (block) => byBlock.get(block) ?? homes;
}
