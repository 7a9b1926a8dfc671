import { text } from 'node:stream/consumers';
import { parseEntry, textOf } from '../../core/catalog/agents/formats/transcript.js';
import { UsageError } from '../../core/errors.js';
import type { MxEvent } from '../../core/model/mx.js';
import { locate } from '../../core/snapshot/locate.js';
import { recordEvent } from '../../features/mx/record.js';
import { json } from '../../formatters/json.js';
import type { ProjectFlags } from '../flags.js';
import { print } from '../streams.js';

interface EventFlags extends Omit<MxEvent, 'type' | 'time'>, Pick<ProjectFlags, 'root' | 'now'> {
  hook?: boolean;
  json?: boolean;
}

async function hookInput(): Promise<{ session: string; hookEventName?: string }> {
  const input = process.stdin.isTTY ? undefined : parseEntry(await text(process.stdin));
  const session = textOf(input?.session_id ?? input?.sessionId ?? input?.conversation_id);
  if (!session) throw new UsageError('--hook needs a JSON object with a session_id on standard input.');
  return { session, hookEventName: textOf(input?.hook_event_name) };
}

/** It loads no configuration and lists no files, since a hook waits for it. */
export async function runRecord(type: MxEvent['type'], flags: EventFlags): Promise<void> {
  const hook = flags.hook ? await hookInput() : undefined;
  const session = hook?.session ?? flags.session;
  const path = recordEvent(locate(undefined, flags.root).root, { ...flags, type, session }, flags.now);
  if (flags.json) {
    print(json({ schemaVersion: 1, path, session }));
  } else if (!hook) {
    print(`Recorded in ${path}.\n`);
  } else if (hook.hookEventName === 'SessionStart') {
    // Agents act on what a hook prints. Only here is there something to tell them.
    const additionalContext = `Your session id for fluency-lint events is ${session}.`;
    print(json({ hookSpecificOutput: { hookEventName: hook.hookEventName, additionalContext } }));
  }
}
