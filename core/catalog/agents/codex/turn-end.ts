import { blockFor, commandHook, systemMessage, type TurnEndDialect, turnEndIn } from '../formats/turn-end.js';

const EVENT = 'Stop';

export const turnEnd: TurnEndDialect = {
  agent: 'codex',
  event: EVENT,
  sent: (event) => 'turn_id' in event,
  read: (event) => (event.hook_event_name === EVENT ? turnEndIn(event) : undefined),
  hold: blockFor,
  notice: systemMessage,
  wiring: (command) => [commandHook('.codex/hooks.json', EVENT, `${command} || true`)],
  thenDo: 'Codex runs the hook only in a trusted project, and once its user has approved the hook.',
};
