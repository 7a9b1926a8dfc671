import { compareText, groupBy } from '../../../core/collections.js';
import type { ContinuityMetric } from '../../../core/model/mx.js';
import { raises, type ThreadMark } from '../threads.js';
import { isIn, type Window } from '../window.js';
import { rateOf, sourcesOf } from './rate.js';

/** What became of a thread that a session left behind. */
interface HandOff extends Pick<ThreadMark, 'time' | 'source'> {
  result: 'resumed' | 'rederived' | 'open';
}

const NO_HAND_OFF =
  'A thread that two sessions touched: give --transcripts with tags such as `[DEFERRED] some-id`, ' +
  'or run `fluency-lint mx record deferred` and later `fluency-lint mx record addressed`.';

const closes = ({ action }: ThreadMark): boolean => action === 'addressed' || action === 'rejected';

/** `visit` is all that one session did with a thread that an earlier one left. */
function resultOf(visit: readonly ThreadMark[]): HandOff['result'] {
  if (visit.some(({ action }) => action === 'rederived')) return 'rederived';
  if (visit.some((mark) => closes(mark) || mark.action === 'resumed')) return 'resumed';
  return visit.some(raises) ? 'rederived' : 'resumed';
}

function handOffsOf(marks: readonly ThreadMark[]): HandOff[] {
  const ordered = marks.toSorted(
    (a, b) => a.time - b.time || Number(raises(b)) - Number(raises(a)) || compareText(a.session, b.session),
  );
  const handOffs: HandOff[] = [];
  let left: ThreadMark | undefined;
  for (const visit of groupBy(ordered, ({ session }) => session).values()) {
    const { time, source } = visit.at(-1) ?? visit[0];
    if (left) handOffs.push({ result: resultOf(visit), time, source });
    const last = visit.findLast((mark) => raises(mark) || closes(mark));
    left = last && raises(last) ? last : undefined;
  }
  return left ? [...handOffs, { result: 'open', time: left.time, source: left.source }] : handOffs;
}

/** Of the threads that a later session touched in the window, the share that it resumed. */
export function continuity(marks: readonly ThreadMark[], window: Window): ContinuityMetric {
  const past = marks.filter(({ time }) => time <= window.to);
  const handOffs = [...groupBy(past, ({ thread }) => thread).values()]
    .flatMap(handOffsOf)
    .filter(({ time }) => isIn(window, time));
  const count = (result: HandOff['result']) => handOffs.filter((handOff) => handOff.result === result).length;
  const sampleSize = count('resumed') + count('rederived');
  return {
    window: window.label,
    resumed: count('resumed'),
    rederived: count('rederived'),
    rate: rateOf(count('resumed'), sampleSize),
    sampleSize,
    open: count('open'),
    sources: sourcesOf(handOffs),
    ...(sampleSize === 0 && { missing: NO_HAND_OFF }),
  };
}
