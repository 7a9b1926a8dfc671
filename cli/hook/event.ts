import { text } from 'node:stream/consumers';
import type { HookEvent, TurnEndDialect } from '../../core/catalog/agents/formats/turn-end.js';
import { TURN_ENDS } from '../../core/catalog/agents/turn-ends.js';
import { isRecord } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { excerpt, jsonIn, listOf } from '../../core/text.js';

const agents = () => listOf(TURN_ENDS.map(({ agent }) => agent).sort(), TURN_ENDS.length);

export async function readEvent(): Promise<HookEvent> {
  const event = process.stdin.isTTY ? undefined : jsonIn((await text(process.stdin)).trim());
  if (isRecord(event)) return event;
  throw new UsageError('hook needs an agent’s event, as a JSON object on standard input. See `init --agent-hooks`.');
}

/** That of the agent which is named, or else of the one that sent the event. */
export function dialectOf(event: HookEvent, named: string | undefined): TurnEndDialect {
  const dialect = TURN_ENDS.find(({ agent, sent }) => (named === undefined ? sent(event) : agent === named));
  if (dialect) return dialect;
  const fault = named === undefined ? 'this event is from none of them' : `"${excerpt(named)}" is none of them`;
  throw new UsageError(`hook answers ${agents()}, and ${fault}.`);
}
