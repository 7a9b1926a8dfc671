// The pieces of `init` that add to each agent's own files.
import type { Addition } from '../../core/catalog/agents/formats/additions.js';
import { AGENTS_MD } from '../../core/catalog/agents/formats/settings.js';
import type { AgentDefinition } from '../../core/catalog/agents/types.js';
import { unique } from '../../core/collections.js';
import type { Facts } from '../../core/facts/types.js';
import { withChanges } from '../../core/snapshot/overlay.js';
import { listOf } from '../../core/text.js';
import { exampleOf, textOf } from '../../features/guards/actions.js';
import { loadsSharedInstructions, proposeGuards, proposePointer, type Trial } from '../../features/guards/proposals.js';
import { dangersOf } from '../../presets/dangers.js';
import type { Piece } from '../../presets/starter/types.js';
import { scannerFor } from '../project/assess.js';
import type { Project } from '../project/open.js';
import { agentHookPiece } from './agent-hooks.js';
import { checkAgentIds } from './guards.js';

export type AgentPieceId = 'pointer' | 'guards' | 'agentHooks';

const noAgent = (flag: string): Piece => ({
  kind: 'by-hand',
  reason: `Nothing shows which agent is used here. Name one, as in \`init ${flag} --agent claude-code\`.`,
});

const pathsOf = (additions: readonly Addition[]) => unique(additions.map(({ path }) => path));

function trialOf(project: Project, facts: Facts): Trial {
  const { snapshot } = project;
  const suppose: Trial['suppose'] = (changes) =>
    scannerFor({ ...project, snapshot: withChanges(snapshot, changes) }).store.view().facts;
  return { snapshot, facts, suppose };
}

function ignoredNotes(additions: readonly Addition[], { files }: Facts): string[] {
  const ignored = pathsOf(additions).filter((path) => !files.exists(path) && files.isIgnored(path));
  return ignored.map((path) => `Git ignores ${path}. Add it with \`git add -f\`, or nobody else gets it.`);
}

function guardPieces(agents: readonly AgentDefinition[], trial: Trial): Piece[] {
  if (agents.length === 0) return [noAgent('--guards')];
  const dangers = dangersOf(trial.facts);
  return agents.map((agent): Piece => {
    const { title, writer, guardAdvice = '' } = agent;
    if (!writer) return { kind: 'by-hand', reason: `No form of guard is verified for ${title}. ${guardAdvice}` };
    const { additions, obstacle, closed, left } = proposeGuards(agent, dangers, trial);
    if (obstacle) return { kind: 'by-hand', reason: `${obstacle}.` };
    const open = listOf(left.map((limit) => `\`${textOf(exampleOf(limit))}\``));
    const gaps = left.length > 0 ? [`No rule of ${title} can cover ${open}.`] : [];
    if (additions.length === 0) {
      return { kind: 'present', reason: gaps[0] ?? `${title} is held back from every danger that was found.` };
    }
    const names = closed.map(({ limits: [limit] }) => `\`${textOf(exampleOf(limit))}\``);
    const purpose = `${title} is then held back from ${listOf(names)}`;
    const thenDo = [...gaps, ...(writer.thenDo ? [writer.thenDo] : []), ...ignoredNotes(additions, trial.facts)];
    return { kind: 'additions', additions, purpose, thenDo };
  });
}

function pointerPieces(agents: readonly AgentDefinition[], trial: Trial): Piece[] {
  const { facts } = trial;
  if (!facts.files.text(AGENTS_MD.path)) return [];
  const blind = agents.filter(({ id, writer }) => writer?.pointer && !loadsSharedInstructions(id, facts));
  return blind.map((agent): Piece => {
    const { additions, obstacle } = proposePointer(agent, trial);
    if (obstacle) return { kind: 'by-hand', reason: `${obstacle}.` };
    const purpose = `${agent.title} then loads ${AGENTS_MD.path}`;
    return { kind: 'additions', additions, purpose, thenDo: ignoredNotes(additions, facts) };
  });
}

function hookPieces(agents: readonly AgentDefinition[], trial: Trial, trust: boolean): Piece[] {
  if (agents.length === 0) return [noAgent('--agent-hooks')];
  return agents.map((agent) => {
    const piece = agentHookPiece(agent, trial, trust);
    if (piece.kind !== 'additions') return piece;
    return { ...piece, thenDo: [...piece.thenDo, ...ignoredNotes(piece.additions, trial.facts)] };
  });
}

/** For the agents that are named, or else for those that the repository has files for. */
export function agentPieces(
  project: Project,
  facts: Facts,
  { agent: named = [], trust = false }: { agent?: readonly string[]; trust?: boolean },
): [AgentPieceId, Piece][] {
  checkAgentIds(named, facts);
  const ids = named.length > 0 ? named : facts.guards.agentsInUse;
  const agents = facts.knowledge.agents.filter(({ id }) => ids.includes(id));
  const trial = trialOf(project, facts);
  // With shared instructions alone, the agents in use are among those that load them.
  const readers = facts.knowledge.agents.filter(
    ({ id, writer }) => writer?.hasRules && loadsSharedInstructions(id, facts),
  );
  const under = (id: AgentPieceId, pieces: Piece[]) => pieces.map((piece): [AgentPieceId, Piece] => [id, piece]);
  return [
    ...under('pointer', pointerPieces(agents, trial)),
    ...under('guards', guardPieces(agents.length > 0 ? agents : readers, trial)),
    ...under('agentHooks', hookPieces(agents.length > 0 ? agents : readers, trial, trust)),
  ];
}
