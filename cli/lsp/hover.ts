import { type Hover, MarkupKind, type Position } from 'vscode-languageserver';
import type { LooseEnd, ToolRun } from '../../core/catalog/runners/types.js';
import { unique } from '../../core/collections.js';
import type { ChainLink } from '../../core/model/evidence.js';
import { excerpt } from '../../core/text.js';
import { code } from '../../formatters/text/markdown.js';
import { placeOf } from '../../formatters/text/plain.js';
import { commandAt } from './commands-at.js';
import type { View } from './view.js';

const MOST_SHOWN = 12;

const ENDINGS: Record<LooseEnd['kind'], string> = {
  'missing-task': 'is not defined',
  'missing-file': 'does not exist',
  opaque: 'could not be followed',
};

const chainOf = (chain: readonly ChainLink[]): string =>
  chain.map((link) => `${code(excerpt(link.text))} (${code(placeOf(link))})`).join(' → ');

function describeRun({ tool, effects, mask, chain }: ToolRun): string {
  const proves = effects.length > 0 ? `: ${effects.join(', ')}` : '';
  const masked = mask ? `, and ${code(excerpt(mask.reason))} hides its failure` : '';
  return `- ${code(excerpt(tool))}${proves}${masked}  \n  ${chainOf(chain)}`;
}

const describeEnd = ({ name, kind, chain }: LooseEnd): string =>
  `- ${code(excerpt(name))} ${ENDINGS[kind]}  \n  ${chainOf(chain)}`;

/** The tools that the command under the cursor reaches, each with the way there. */
export function hoverAt(path: string, cursor: Position, view: View): Hover | undefined {
  const found = commandAt(path, cursor, view);
  if (!found) return undefined;
  const { runs, looseEnds } = found.command;
  const isKnown = ({ effects }: ToolRun) => Number(effects.length > 0);
  const entries = unique([
    ...runs.toSorted((a, b) => isKnown(b) - isKnown(a)).map(describeRun),
    ...looseEnds.map(describeEnd),
  ]);
  if (entries.length === 0) return undefined;
  const rest = entries.length > MOST_SHOWN ? [`- and ${entries.length - MOST_SHOWN} more`] : [];
  const value = [...entries.slice(0, MOST_SHOWN), ...rest].join('\n');
  return { contents: { kind: MarkupKind.Markdown, value }, range: found.range };
}
