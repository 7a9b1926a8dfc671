// How an agent tells a hook that its turn is over, and how the hook answers.
import type { Addition } from './additions.js';

export type HookEvent = Readonly<Record<string, unknown>>;

export interface TurnEnd {
  /** The same for every turn of one run. Empty when the event names none. */
  session: string;
  /** The folder that the agent works in. */
  folder?: string;
  /** Whether a hook has already kept this turn from ending. Undefined when the agent does not say. */
  wasHeld?: boolean;
}

export interface TurnEndDialect {
  agent: string;
  /** The event that the hook belongs on. */
  event: string;
  /** Whether this agent sent the event, going by what no agent before it in the table sends. */
  sent(event: HookEvent): boolean;
  /** Undefined for any other event than the end of a turn. */
  read(event: HookEvent): TurnEnd | undefined;
  /** The output that sends the model back to work. */
  hold(reason: string): object;
  /** The output that shows the user a line, and lets the turn end. */
  notice?(text: string): object;
  /** The settings that run `command` at the end of each turn, so that no exit status of it can hold the agent. */
  wiring(command: string): Addition[];
  /** What a person must do before the hook runs. */
  thenDo?: string;
}

const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

export const turnEndIn = (event: HookEvent): TurnEnd => ({
  session: textOf(event.session_id) ?? '',
  folder: textOf(event.cwd),
  wasHeld: typeof event.stop_hook_active === 'boolean' ? event.stop_hook_active : undefined,
});

export const blockFor = (reason: string): object => ({ decision: 'block', reason });

export const systemMessage = (text: string): object => ({ systemMessage: text });

export const commandHook = (path: string, event: string, command: string): Addition => ({
  path,
  keys: ['hooks', event],
  item: { hooks: [{ type: 'command', command }] },
});
