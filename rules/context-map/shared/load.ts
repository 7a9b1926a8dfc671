import {
  type Facts,
  type LoadedText,
  measureText,
  unique,
  unscopedRulesOf,
  withCommas,
} from '../../../core/unstable.js';
import type { Entrypoint } from './entrypoints.js';

/** An entrypoint with all that always loads beside it, for the agent that is given the most. */
export function loadOf({ files }: Entrypoint, facts: Facts): LoadedText {
  const { entrypoints } = facts.guidance;
  const starts = entrypoints.filter(({ documents }) => documents.some(({ path }) => path === files[0]));
  const loads = unique(starts.flatMap(({ agents }) => agents)).map((agent) =>
    measureText([...files, ...unscopedRulesOf(agent, facts)], facts),
  );
  return loads.sort((a, b) => b.lines - a.lines || b.bytes - a.bytes)[0] ?? measureText(files, facts);
}

export const sizeOf = ({ lines, bytes }: LoadedText): string =>
  `${withCommas(lines)} non-blank ${lines === 1 ? 'line' : 'lines'} (${withCommas(bytes)} bytes)`;
