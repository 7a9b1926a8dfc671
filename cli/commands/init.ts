import { unique, uniqueBy } from '../../core/collections.js';
import { locate } from '../../core/snapshot/locate.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import { listOf } from '../../core/text.js';
import { writeChanges } from '../../features/fix/write.js';
import { changesFor } from '../../features/guards/additions.js';
import { patch } from '../../formatters/patch.js';
import { createTerminal } from '../../formatters/text/terminal.js';
import type { Piece } from '../../presets/starter/types.js';
import { type AgentPieceId, agentPieces } from '../operations/agent-set-up.js';
import { changeOf, type PieceId as FileId, proposePieces } from '../operations/starter.js';
import { applyTemplate, type Templated } from '../operations/templated.js';
import { notify } from '../output.js';
import { scannerFor } from '../project/assess.js';
import { openProject } from '../project/open.js';
import { print } from '../streams.js';

type PieceId = FileId | AgentPieceId;

interface InitFlags extends Partial<Record<Exclude<PieceId, 'config'> | 'all' | 'dryRun', boolean>> {
  root?: string;
  agent?: string[];
  /** False for `--no-config`. */
  config?: boolean;
  trust?: boolean;
  template?: string;
  pack?: string[];
  sources?: string[];
  fetch?: boolean;
}

const NAMES: Record<PieceId, { title: string; flag?: string }> = {
  config: { title: 'Configuration' },
  agentsMd: { title: 'AGENTS.md', flag: '--agents-md' },
  ci: { title: 'CI job', flag: '--ci' },
  hook: { title: 'Hook', flag: '--hook' },
  pointer: { title: 'Pointer', flag: '--pointer' },
  guards: { title: 'Guards', flag: '--guards' },
  agentHooks: { title: 'Agent hook', flag: '--agent-hooks' },
};
/** What `--all` writes. The others change files that exist, so each must be asked for. */
const NEW_FILES: readonly PieceId[] = ['agentsMd', 'ci', 'hook'];
const LABEL_WIDTH = 15;

const { wrap, paint, section } = createTerminal({ color: false, columns: 100 });

export async function runInit(path: string | undefined, flags: InitFlags): Promise<void> {
  const { root, scope } = locate(path, flags.root);
  if (scope) notify(`Setting up the root of the repository, above ${scope}.`);
  const config = flags.config === false ? false : undefined;
  const settingsFlags = { root, config, trust: flags.trust, sources: flags.sources, fetch: flags.fetch } as const;
  const opened = await openProject(root, settingsFlags);
  const template =
    flags.template === undefined ? undefined : await applyTemplate(flags.template, opened, settingsFlags);
  const project = template?.project ?? opened;
  const scanner = scannerFor(project);
  const proposed = await proposePieces(project, scanner, flags.pack);
  // One that was not looked for may exist, and a second would hide it or be hidden.
  if (config === false) proposed.set('config', { kind: 'present', reason: '--no-config was given.' });
  const pieces = [...proposed, ...agentPieces(project, scanner.store.view().facts, flags)];
  const isAsked = (id: PieceId) =>
    id === 'config' || flags[id] === true || (flags.all === true && NEW_FILES.includes(id));
  const asked = pieces.flatMap(([id, piece]) => (isAsked(id) && 'thenDo' in piece ? piece : []));
  const additions = asked.flatMap((piece) => (piece.kind === 'additions' ? piece.additions : []));
  const changes = inOneStep(template?.changes ?? [], [
    ...asked.flatMap((piece) => (piece.kind === 'file' ? changeOf(piece) : [])),
    ...changesFor(additions, project.snapshot),
  ]);
  if (!flags.dryRun) writeChanges(root, changes);

  const verb = flags.dryRun ? 'Would write' : 'Wrote';
  const left = [...(template?.findings ?? []), ...unique(asked.flatMap(({ thenDo }) => thenDo))];
  const isOfTemplate = (piece: Piece) =>
    piece.kind === 'present' && template?.changes.some(({ path }) => piece.reason.startsWith(`${path} `));
  const lines = [
    ...(template ? describeTemplate(template, verb) : []),
    ...pieces.flatMap(([id, piece]) =>
      isOfTemplate(piece) ? [] : describe(id, piece, isAsked(id) ? verb : undefined),
    ),
    ...section(
      'Left for you',
      left.flatMap((step) => wrap(step, '  - ')),
    ),
  ];
  if (flags.dryRun) print(patch(changes));
  (flags.dryRun ? process.stderr : process.stdout).write(`${lines.join('\n')}\n`);
}

/** A guard may be added to a file that the template only now brings. */
function inOneStep(created: readonly FileChange[], later: readonly FileChange[]): FileChange[] {
  const merged = created.map((file) => ({
    ...file,
    content: (later.find(({ path }) => path === file.path) ?? file).content,
  }));
  return uniqueBy([...merged, ...later], ({ path }) => path);
}

function describeTemplate({ changes, skipped }: Templated, verb: string): string[] {
  const paths = changes.map(({ path }) => path);
  const sentences = [
    ...(paths.length > 0 ? [`${verb} ${listOf(paths, paths.length)}.`] : []),
    ...(skipped.length > 0 ? [`Left alone: ${skipped.join('; ')}.`] : []),
  ];
  return wrap(sentences.join(' '), 'Template'.padEnd(LABEL_WIDTH));
}

/** Without a `verb`, a file is only offered. */
function describe(id: PieceId, piece: Piece, verb?: string): string[] {
  const { title, flag } = NAMES[id];
  const label = title.padEnd(LABEL_WIDTH);
  if ('purpose' in piece) {
    const paths = piece.kind === 'file' ? piece.path : listOf(unique(piece.additions.map(({ path }) => path)));
    return wrap(`${verb ?? `Missing. \`init ${flag}\` writes`} ${paths}: ${piece.purpose}.`, label);
  }
  if (piece.kind === 'present') return wrap(`Left alone: ${piece.reason}`, label);
  const snippet = piece.snippet?.trimEnd().split('\n') ?? [];
  return [
    ...wrap(`Not written. ${piece.reason}`, label),
    ...snippet.map((line) => paint(`${' '.repeat(label.length + 2)}${line}`)),
  ];
}
