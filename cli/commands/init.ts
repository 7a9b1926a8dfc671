import { locate } from '../../core/snapshot/locate.js';
import { writeChanges } from '../../features/fix/write.js';
import { patch } from '../../formatters/patch.js';
import { createTerminal } from '../../formatters/text/terminal.js';
import type { Piece } from '../../presets/starter/types.js';
import { changeOf, type PieceId, proposePieces } from '../operations/starter.js';
import { notify } from '../output.js';
import { openProject } from '../project/open.js';
import { print } from '../streams.js';

interface InitFlags extends Partial<Record<Exclude<PieceId, 'config'> | 'all' | 'dryRun', boolean>> {
  root?: string;
  /** False for `--no-config`. */
  config?: boolean;
  trust?: boolean;
}

const NAMES: Record<PieceId, { title: string; flag?: string }> = {
  config: { title: 'Configuration' },
  agentsMd: { title: 'AGENTS.md', flag: '--agents-md' },
  ci: { title: 'CI job', flag: '--ci' },
  hook: { title: 'Hook', flag: '--hook' },
};

const { wrap, paint, section } = createTerminal({ color: false, columns: 100 });

export async function runInit(path: string | undefined, flags: InitFlags): Promise<void> {
  const { root, scope } = locate(path, flags.root);
  if (scope) notify(`Setting up the root of the repository, above ${scope}.`);
  const config = flags.config === false ? false : undefined;
  const proposed = await proposePieces(await openProject(root, { root, config, trust: flags.trust }));
  // One that was not looked for may exist, and a second would hide it or be hidden.
  if (config === false) proposed.set('config', { kind: 'present', reason: '--no-config was given.' });
  const pieces = [...proposed];
  const isAsked = (id: PieceId) => id === 'config' || flags.all === true || flags[id] === true;
  const files = pieces.flatMap(([id, piece]) => (piece.kind === 'file' && isAsked(id) ? piece : []));
  if (!flags.dryRun) writeChanges(root, files.map(changeOf));

  const verb = flags.dryRun ? 'Would write' : 'Wrote';
  const left = files.flatMap(({ thenDo }) => thenDo).flatMap((step) => wrap(step, '  - '));
  const lines = [
    ...pieces.flatMap(([id, piece]) => describe(id, piece, isAsked(id) ? verb : undefined)),
    ...section('Left for you', left),
  ];
  if (flags.dryRun) print(patch(files.map(changeOf)));
  (flags.dryRun ? process.stderr : process.stdout).write(`${lines.join('\n')}\n`);
}

/** Without a `verb`, a file is only offered. */
function describe(id: PieceId, piece: Piece, verb?: string): string[] {
  const { title, flag } = NAMES[id];
  const label = title.padEnd(15);
  if (piece.kind === 'file') {
    return wrap(`${verb ?? `Missing. \`init ${flag}\` writes`} ${piece.path}: ${piece.purpose}.`, label);
  }
  if (piece.kind === 'present') return wrap(`Left alone: ${piece.reason}`, label);
  const snippet = piece.snippet?.trimEnd().split('\n') ?? [];
  return [
    ...wrap(`Not written. ${piece.reason}`, label),
    ...snippet.map((line) => paint(`${' '.repeat(label.length + 2)}${line}`)),
  ];
}
