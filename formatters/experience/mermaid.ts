import { memoize } from '../../core/collections.js';
import type { ImpactedFile } from '../../core/model/experience.js';
import { printable } from '../text/plain.js';

const MOST_RELATED = 4;
const LONGEST_LABEL = 48;
/** All but plain characters, and an underscore unless it is inside a word. */
const ACTIVE = /[^\p{L}\p{N}\p{M} ./…_-]|(?<![a-z\d])_|_(?![a-z\d])/giu;

/** Mermaid's own entity codes keep a path from being read as syntax, HTML or Markdown. */
function label(text: string): string {
  const characters = [...printable(text)];
  const short = characters.length > LONGEST_LABEL ? ['…', ...characters.slice(1 - LONGEST_LABEL)] : characters;
  return short.join('').replace(ACTIVE, (character) => `#${character.codePointAt(0)};`);
}

/** The touched files and some of those related to each. A dotted line is an estimate. */
export function blastRadius(files: readonly ImpactedFile[]): string[] {
  const touched = files.filter((file) => file.touched);
  if (touched.length === 0) return [];
  const nodes: string[] = [];
  const nodeOf = memoize((path: string) => {
    const id = `f${nodes.length}`;
    nodes.push(`${id}["${label(path)}"]`);
    return id;
  });
  const touchedIds = touched.map(({ path }) => nodeOf(path));

  const links = new Map<string, string>();
  for (const { path, relatedFiles, fanOut, fanOutEstimated } of touched) {
    const from = nodeOf(path);
    const line = fanOutEstimated ? '-.-' : '---';
    const shown = relatedFiles.slice(0, MOST_RELATED).map(nodeOf);
    for (const to of shown) links.set([from, to].sort().join(), `${from} ${line} ${to}`);
    if (fanOut > shown.length) links.set(from, `${from} ${line} ${from}more(["${fanOut - shown.length} more"])`);
  }
  const styles = ['classDef touched stroke-width:3px,font-weight:bold', `class ${touchedIds.join(',')} touched`];
  return ['```mermaid', 'flowchart LR', ...[...nodes, ...links.values(), ...styles].map((line) => `  ${line}`), '```'];
}
