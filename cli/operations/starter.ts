import { once, unique } from '../../core/collections.js';
import type { Settings } from '../../core/config/settings.js';
import { isCode } from '../../core/config/trust.js';
import type { RawFinding } from '../../core/model/outcomes.js';
import { remoteOf } from '../../core/observed/repository.js';
import { type FileChange, withChanges } from '../../core/snapshot/overlay.js';
import { obstacleTo } from '../../features/fix/write.js';
import { agentsFilePiece } from '../../presets/starter/agents-file.js';
import { ciJobPiece } from '../../presets/starter/ci-job.js';
import { configPiece } from '../../presets/starter/config.js';
import { hookPiece } from '../../presets/starter/hook.js';
import type { PackNeeds } from '../../presets/starter/installation.js';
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

/** The warnings and errors of the rules for problems. A level that is still low is no fault of a new file. */
export async function seriousFindings(project: Project, scanner = scannerFor(project)): Promise<readonly RawFinding[]> {
  const { settings } = project;
  const isSerious = (ruleId: string) => ['warn', 'error'].includes(settings.policy.severities[ruleId] ?? 'off');
  const isProblem = (ruleId: string) => settings.registry.rules.get(ruleId)?.meta.kind === 'problem';
  const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => isSerious(id) && isProblem(id)));
  return (await scanner.scan({ rules })).findings;
}

const notIn = (findings: readonly RawFinding[], others: readonly RawFinding[]): RawFinding[] =>
  findings.filter(({ fingerprint }) => !others.some((other) => other.fingerprint === fingerprint));

function packNeeds({ source, files }: Settings, given: readonly string[]): PackNeeds {
  return {
    given,
    used: unique(files.flatMap(({ pack }) => pack ?? [])),
    hasSource: files.some(({ sourced }) => sourced),
    hasOwnCode: [source, ...files].some((file) => file?.ofRepository && isCode(file)),
  };
}

/**
 * What `init` can set up at the root. A file is proposed only when its place is free and it brings no warning.
 * `packs` are for the job to install.
 */
export async function proposePieces(
  project: Project,
  scanner = scannerFor(project),
  packs: readonly string[] = [],
): Promise<Map<PieceId, Piece>> {
  const { snapshot, settings } = project;
  const root = rootToWriteIn(project);
  const { facts } = scanner.store.view();
  const known = once(() => seriousFindings(project, scanner));
  const isOfPack = (ruleId: string) => settings.packs.some((name) => ruleId.startsWith(`${name}/`));

  async function vetted(piece: Piece): Promise<Piece> {
    if (piece.kind !== 'file') return piece;
    const obstacle = obstacleTo(root, piece.path) ?? (facts.files.isFile(piece.path) && `${piece.path} is taken`);
    if (obstacle) return { kind: 'present', reason: `${obstacle}.` };
    const before = await known();
    const after = await seriousFindings({ ...project, snapshot: withChanges(snapshot, [changeOf(piece)]) });
    const brought = notIn(after, before);
    // A pack's rule that missed the file now misses something in it, which is a step forward.
    const advanced = new Set(notIn(before, after).map(({ ruleId }) => ruleId));
    const fault = brought.find(({ ruleId }) => !isOfPack(ruleId) || !advanced.has(ruleId));
    if (fault) return { kind: 'by-hand', reason: `${piece.path} would bring a finding: ${fault.message}` };
    return { ...piece, thenDo: [...piece.thenDo, ...brought.map(({ message, repair }) => `${message} ${repair}`)] };
  }

  const needs = packNeeds(settings, packs);
  const config = configPiece(settings.source?.label);
  const noGit: Piece = { kind: 'by-hand', reason: 'This is not a git repository, so it can have no hook.' };
  const obstacle = config.kind === 'file' && obstacleTo(root, config.path);
  return new Map<PieceId, Piece>([
    ['config', obstacle ? { kind: 'present', reason: `${obstacle}.` } : config],
    ['agentsMd', await vetted(agentsFilePiece(facts))],
    ['ci', await vetted(ciJobPiece(facts, needs, remoteOf(snapshot)?.host))],
    ['hook', snapshot.git ? await vetted(hookPiece(facts, needs)) : noGit],
  ]);
}
