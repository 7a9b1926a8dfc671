import { once } from '../../core/collections.js';
import { remoteOf } from '../../core/observed/repository.js';
import { type FileChange, withChanges } from '../../core/snapshot/overlay.js';
import { obstacleTo } from '../../features/fix/write.js';
import { agentsFilePiece } from '../../presets/starter/agents-file.js';
import { ciJobPiece } from '../../presets/starter/ci-job.js';
import { configPiece } from '../../presets/starter/config.js';
import { hookPiece } from '../../presets/starter/hook.js';
import type { Piece } from '../../presets/starter/types.js';
import { scannerFor } from '../project/assess.js';
import type { Project } from '../project/open.js';
import { rootToWriteIn } from './fixing.js';

export type PieceId = 'config' | 'agentsMd' | 'ci' | 'hook';

type FilePiece = Extract<Piece, { kind: 'file' }>;

export const changeOf = ({ path, text, executable }: FilePiece): FileChange => ({
  path,
  content: Buffer.from(text),
  executable,
});

/** What `init` can set up at the root. A file is proposed only when its place is free and it brings no warning. */
export async function proposePieces(project: Project, scanner = scannerFor(project)): Promise<Map<PieceId, Piece>> {
  const { snapshot, settings } = project;
  const root = rootToWriteIn(project);
  const { facts } = scanner.store.view();
  const isSerious = (ruleId: string) => ['warn', 'error'].includes(settings.policy.severities[ruleId] ?? 'off');
  // A level that is still low is no fault of a new file, so only the rules for problems are asked.
  const isProblem = (ruleId: string) => settings.registry.rules.get(ruleId)?.meta.kind === 'problem';
  const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => isSerious(id) && isProblem(id)));
  const known = once(async () => new Set((await scanner.scan({ rules })).findings.map((it) => it.fingerprint)));

  async function vetted(piece: Piece): Promise<Piece> {
    if (piece.kind !== 'file') return piece;
    const obstacle = obstacleTo(root, piece.path);
    if (obstacle) return { kind: 'present', reason: `${obstacle}.` };
    const supposed = { ...project, snapshot: withChanges(snapshot, [changeOf(piece)]) };
    const { findings } = await scannerFor(supposed).scan({ rules });
    const earlier = await known();
    const brought = findings.find(({ fingerprint }) => !earlier.has(fingerprint));
    return brought ? { kind: 'by-hand', reason: `${piece.path} would bring a finding: ${brought.message}` } : piece;
  }

  const config = configPiece(settings.source?.label);
  const noGit: Piece = { kind: 'by-hand', reason: 'This is not a git repository, so it can have no hook.' };
  const obstacle = config.kind === 'file' && obstacleTo(root, config.path);
  return new Map<PieceId, Piece>([
    ['config', obstacle ? { kind: 'present', reason: `${obstacle}.` } : config],
    ['agentsMd', await vetted(agentsFilePiece(facts))],
    ['ci', await vetted(ciJobPiece(facts, remoteOf(snapshot)?.host))],
    ['hook', snapshot.git ? await vetted(hookPiece(facts)) : noGit],
  ]);
}
