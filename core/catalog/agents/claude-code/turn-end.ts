import { blockFor, commandHook, systemMessage, type TurnEndDialect, turnEndIn } from '../formats/turn-end.js';

const EVENT = 'Stop';

export const turnEnd: TurnEndDialect = {
  agent: 'claude-code',
  event: EVENT,
  sent: (event) => typeof event.hook_event_name === 'string',
  read: (event) => (event.hook_event_name === EVENT ? turnEndIn(event) : undefined),
  hold: blockFor,
  notice: systemMessage,
  // A version of the linter that has no such command exits 2, which would hold every turn.
  wiring: (command) => [commandHook('.claude/settings.json', EVENT, `${command} || true`)],
};
