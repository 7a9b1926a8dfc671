import type { Addition } from '../../core/catalog/agents/formats/additions.js';

/** One thing that `init` can set up. */
export type Piece =
  | { kind: 'file'; path: string; text: string; executable?: boolean; purpose: string; thenDo: readonly string[] }
  /** For files that may exist. */
  | { kind: 'additions'; additions: readonly Addition[]; purpose: string; thenDo: readonly string[] }
  /** It is there already. */
  | { kind: 'present'; reason: string }
  /** It belongs in a file that exists, or there is nothing true to write. `snippet` is for a person to paste. */
  | { kind: 'by-hand'; reason: string; snippet?: string };

export const linesToText = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
