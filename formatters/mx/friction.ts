import type { FrictionNote } from '../../core/model/mx.js';
import { countOf, excerpt } from '../../core/text.js';
import type { Terminal } from '../text/terminal.js';

const MOST_SHOWN = 10;
const LONGEST_NOTE = 300;

function noteLines({ id, note, count, sessions, last }: FrictionNote, verbose: boolean, { wrap }: Terminal): string[] {
  const label = `${String(count).padStart(3)}× `;
  const day = new Date(last).toISOString().slice(0, 10);
  const details = [...(sessions > 0 ? [countOf(sessions, 'session')] : []), `last on ${day}`, id];
  return [
    ...wrap(verbose ? note : excerpt(note, LONGEST_NOTE), label),
    ...wrap(details.join(' · '), ' '.repeat(label.length), 'dim'),
  ];
}

export function frictionSection(notes: readonly FrictionNote[], verbose: boolean, terminal: Terminal): string[] {
  if (notes.length === 0) return [];
  const shown = verbose ? notes : notes.slice(0, MOST_SHOWN);
  const more = notes.length > shown.length ? `--verbose shows ${notes.length - shown.length} more. ` : '';
  return terminal.section('Open friction', [
    ...shown.flatMap((note) => noteLines(note, verbose, terminal)),
    ...terminal.wrap(`${more}Close one with \`fluency-lint mx record addressed --id ID\`.`, '  ', 'dim'),
  ]);
}
