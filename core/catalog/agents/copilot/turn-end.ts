// A hook on `agentStop` gets an event with no name, in camel case. One on `Stop`, such as Claude Code's, gets snake case.
import { blockFor, type HookEvent, type TurnEndDialect, turnEndIn } from '../formats/turn-end.js';

const EVENT = 'agentStop';

function endsTurn(event: HookEvent): boolean {
  if ('hook_event_name' in event) return event.hook_event_name === 'Stop' || event.hook_event_name === EVENT;
  return 'stopReason' in event && !('agentName' in event);
}

export const turnEnd: TurnEndDialect = {
  agent: 'copilot',
  event: EVENT,
  sent: (event) => ['sessionId', 'stopReason', 'stop_reason', 'toolName'].some((key) => key in event),
  read: (event) => (endsTurn(event) ? turnEndIn({ session_id: event.sessionId, ...event }) : undefined),
  hold: blockFor,
  wiring: (command) => [
    {
      path: '.github/hooks/fluency-lint.json',
      blank: '{\n  "version": 1\n}\n',
      keys: ['hooks', EVENT],
      item: { type: 'command', bash: command, powershell: `& ${command}` },
    },
  ],
  thenDo: 'GitHub Copilot runs the hook only in a trusted folder.',
};
