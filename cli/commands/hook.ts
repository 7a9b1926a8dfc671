import { messageOf, UsageError } from '../../core/errors.js';
import { locate } from '../../core/snapshot/locate.js';
import { openMemory } from '../../features/hook/memory.js';
import { breakageText } from '../../formatters/hook.js';
import { json } from '../../formatters/json.js';
import { printable } from '../../formatters/text/plain.js';
import type { ProjectFlags } from '../flags.js';
import { dialectOf, readEvent } from '../hook/event.js';
import { reviewTurn } from '../hook/review.js';
import { print } from '../streams.js';

/** `--agent` picks a dialect here, and no profile: a broken line matters whichever agent loads it. */
export async function runHook({ agent, ...flags }: ProjectFlags): Promise<void> {
  const event = await readEvent();
  const dialect = dialectOf(event, agent);
  const turn = dialect.read(event);
  if (!turn) throw new UsageError(`hook answers only the end of a turn. Put it on the ${dialect.event} event.`);
  if (turn.wasHeld) return;

  const { root } = flags.root === undefined ? locate(turn.folder) : locate(undefined, flags.root);
  const memory = openMemory(root, dialect.agent, turn.session);
  try {
    const broken = await reviewTurn(root, turn, memory, flags);
    if (broken.length > 0) print(json(dialect.hold(breakageText(broken))));
  } catch (error) {
    // Agents show nobody the standard error of a hook that exits 0.
    const text = `fluency-lint did not check this turn: ${printable(messageOf(error))}`;
    if (dialect.notice && memory.add(text) !== 'known') print(json(dialect.notice(text)));
    throw error;
  }
}
