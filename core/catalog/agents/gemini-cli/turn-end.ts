import { blockFor, commandHook, systemMessage, type TurnEndDialect, turnEndIn } from '../formats/turn-end.js';

const EVENT = 'AfterAgent';

export const turnEnd: TurnEndDialect = {
  agent: 'gemini-cli',
  event: EVENT,
  sent: ({ hook_event_name: name }) => typeof name === 'string' && /^(?:Before|After)[A-Z]/.test(name),
  read: (event) => (event.hook_event_name === EVENT ? turnEndIn(event) : undefined),
  hold: blockFor,
  notice: systemMessage,
  // Any status from 2 up holds it, even the 127 of a missing program. Windows PowerShell has no `||`.
  wiring: (command) => [commandHook('.gemini/settings.json', EVENT, `${command}; exit 0`)],
  thenDo: 'Gemini CLI runs the hook only when it is started at the root, in a trusted folder.',
};
