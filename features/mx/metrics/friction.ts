import { uniqueBy } from '../../../core/collections.js';
import type { EvidenceSource } from '../../../core/model/evidence.js';
import type { FrictionMetric, Issue, MxEvent, MxPolicy } from '../../../core/model/mx.js';
import { createFamilies } from '../families.js';
import { idKey, markKey } from '../ids.js';
import type { Session } from '../sessions.js';
import { isIn, type Window } from '../window.js';
import { rateOf, sourcesOf } from './rate.js';

const MOST_FLAGGED = 10;
const BRACKETED = /\[([\w -]{1,60})\]/g;

const NO_SESSIONS = 'Sessions: give --transcripts, or run `fluency-lint mx record session` from a hook.';
const NO_TICKETS = 'Tickets: give --github or --issues, or run `fluency-lint mx record friction`.';

interface FrictionData {
  /** Those of the window. */
  sessions: readonly Session[];
  /** Undefined when no tracker was read, which is not the same as an empty one. */
  issues?: readonly Issue[];
  events: readonly MxEvent[];
}

interface Ticket {
  id?: string;
  time?: string;
  session?: string;
  source: EvidenceSource;
}

export function marksFriction({ title, body, labels }: Issue, policy: MxPolicy): boolean {
  const tags = new Set(policy.frictionTags.map(markKey));
  const names = new Set([...tags, ...policy.frictionLabels.map(markKey)]);
  if (labels.some((label) => names.has(markKey(label)))) return true;
  return [...`${title}\n${body}`.matchAll(BRACKETED)].some(([, tag = '']) => tags.has(markKey(tag)));
}

export function agentFiledTest(policy: MxPolicy): (issue: Issue) => boolean {
  const { isAgent } = createFamilies(policy);
  const agentLabels = new Set(policy.agentLabels.map(markKey));
  return ({ byAgent, author = '', labels }) =>
    byAgent || isAgent(author) || labels.some((label) => agentLabels.has(markKey(label)));
}

/** A ticket that names no session may be from any that was running when it was filed. */
function withoutFriction(sessions: readonly Session[], tickets: readonly Ticket[], policy: MxPolicy): Session[] {
  const frictionTags = new Set(policy.frictionTags.map(markKey));
  const named = new Set(tickets.map(({ session }) => session));
  const times = tickets.filter(({ session }) => session === undefined).map(({ time = '' }) => Date.parse(time));
  return sessions.filter(
    ({ id, start, end, tags }) =>
      !named.has(id) &&
      !tags.some((tag) => frictionTags.has(markKey(tag))) &&
      !times.some((time) => time >= start && time <= end),
  );
}

/** Friction tickets that agents filed, for each session. */
export function frictionTickets(data: FrictionData, window: Window, policy: MxPolicy): FrictionMetric {
  const { sessions, issues, events } = data;
  const filed = (issues ?? []).filter(agentFiledTest(policy)).filter((issue) => marksFriction(issue, policy));
  const recorded = events
    .filter(({ type, time }) => type === 'friction' && Date.parse(time) <= window.to)
    .map((event): Ticket => ({ ...event, source: 'attested' }));
  const mentions: Ticket[] = [...filed.filter(({ time }) => time !== undefined), ...recorded];
  const distinct = uniqueBy(mentions, (ticket) => (ticket.id === undefined ? ticket : idKey(ticket.id)));
  const tickets = distinct.filter(({ time }) => isIn(window, time));

  const hasTracker = issues !== undefined || recorded.length > 0;
  const silent = withoutFriction(sessions, mentions, policy);
  const missing = [...(sessions.length > 0 ? [] : [NO_SESSIONS]), ...(hasTracker ? [] : [NO_TICKETS])];
  return {
    window: window.label,
    ratio: hasTracker ? rateOf(tickets.length, sessions.length) : null,
    sampleSize: sessions.length,
    tickets: hasTracker ? tickets.length : null,
    sessionsWithoutFriction: silent.length,
    flaggedSessions: silent.slice(-MOST_FLAGGED).map(({ id }) => id),
    possibleSuppression: sessions.length > 0 && silent.length === sessions.length && tickets.length === 0,
    sources: sourcesOf([...sessions, ...tickets]),
    ...(missing.length > 0 && { missing: missing.join(' ') }),
  };
}
