// The piece of `init` that has each agent run `hook` at the end of its turns.
import { TURN_ENDS } from '../../core/catalog/agents/turn-ends.js';
import type { AgentDefinition } from '../../core/catalog/agents/types.js';
import type { Facts } from '../../core/facts/types.js';
import { type Trial, tried } from '../../features/guards/proposals.js';
import { agentHookCommand } from '../../presets/starter/agent-hook.js';
import type { Piece } from '../../presets/starter/types.js';

const ownHookOf = (id: string, { agents }: Facts) =>
  agents.hooks.find(
    ({ agent, directory, guard, isLinter }) => agent === id && directory === '' && guard?.stage === 'stop' && isLinter,
  );

export function agentHookPiece({ id, title }: AgentDefinition, trial: Trial, trust: boolean): Piece {
  const dialect = TURN_ENDS.find(({ agent }) => agent === id);
  if (!dialect) return { kind: 'by-hand', reason: `No form of the hook is verified for ${title}.` };
  const present = ownHookOf(id, trial.facts);
  if (present) return { kind: 'present', reason: `${present.location.path} has ${title} run the hook.` };

  const { command, thenDo } = agentHookCommand(trial.facts, trust);
  const additions = dialect.wiring(command);
  const after = tried(additions, trial);
  if (typeof after === 'string') return { kind: 'by-hand', reason: `${after}.` };
  if (!ownHookOf(id, after)) {
    const reason = `${title} would run no hook in ${additions[0]?.path}: it ignores the file, or its hooks are off.`;
    return { kind: 'by-hand', reason };
  }
  const purpose = `${title} is then told what each turn broke`;
  return { kind: 'additions', additions, purpose, thenDo: [...thenDo, ...(dialect.thenDo ? [dialect.thenDo] : [])] };
}
