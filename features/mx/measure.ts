import { unique } from '../../core/collections.js';
import type { FrontierSnapshot } from '../../core/model/frontier.js';
import type { Issue, MxEvent, MxMetrics, MxPolicy } from '../../core/model/mx.js';
import type { SessionRecord } from '../../core/model/observations.js';
import { countOf, excerpt, listOf } from '../../core/text.js';
import { createFamilies } from './families.js';
import { continuity } from './metrics/continuity.js';
import { convergence, type ReviewedChange } from './metrics/convergence.js';
import { agentFiledTest, frictionTickets, marksFriction } from './metrics/friction.js';
import { goldenPath } from './metrics/golden-path.js';
import { sessionsIn } from './sessions.js';
import { threadMarks } from './threads.js';
import { isIn, type Window } from './window.js';

/** Everything that the metrics are made from. */
export interface MxData {
  logs: readonly SessionRecord[];
  events: readonly MxEvent[];
  frontiers: readonly FrontierSnapshot[];
  changes: readonly ReviewedChange[];
  /** Undefined when no tracker was read. */
  issues?: readonly Issue[];
}

export function measure(data: MxData, window: Window, policy: MxPolicy): MxMetrics {
  const { logs, events, issues, frontiers } = data;
  const sessions = sessionsIn(window, logs, events);
  return {
    frictionTicketsRatio: frictionTickets({ sessions, issues, events }, window, policy),
    goldenPathHitRate: goldenPath(frontiers, window),
    crossSessionContinuityRate: continuity(threadMarks(logs, events, policy), window),
    crossModelConvergenceRate: convergence(data, window, createFamilies(policy)),
  };
}

/** Says what looked like data and could not be counted. */
export function uncounted({ issues = [], logs }: MxData, window: Window, policy: MxPolicy): string[] {
  const isByAgent = agentFiledTest(policy);
  const friction = issues.filter((issue) => marksFriction(issue, policy));
  const undated = friction.filter(({ time }) => time === undefined).map(({ id }) => excerpt(id));
  const byOthers = friction.filter((issue) => isIn(window, issue.time) && !isByAgent(issue));
  const authors = listOf(unique(byOthers.map(({ author = 'a deleted account' }) => excerpt(author))));
  const nameless = logs.filter(
    ({ time, tags }) => isIn(window, time) && tags.some(({ tag, id }) => tag === 'DEFERRED' && id === undefined),
  );
  const note = (count: number, noun: string, why: string) =>
    count > 0 ? [`Not counted: ${countOf(count, noun)} ${why}.`] : [];
  return [
    ...note(undated.length, 'friction issue', `with no date in the front matter or in git (${listOf(undated)})`),
    ...note(byOthers.length, 'friction issue', `by ${authors}. If that is an agent, name it in mx.families`),
    ...note(nameless.length, 'session', 'in which [DEFERRED] is followed by no id, such as #12 or slow-login'),
  ];
}
