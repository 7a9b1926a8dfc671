import { groupBy } from '../collections.js';
import { sha256 } from '../digest.js';
import { cite, type Location } from '../model/evidence.js';
import type { NextStep, RawFinding } from '../model/outcomes.js';
import type { Message, Problem, RuleMeta } from '../model/rule.js';
import type { Level } from '../model/taxonomy.js';
import { childPath } from '../paths.js';
import { maskSecrets } from '../secrets/mask.js';
import type { Files } from '../syntax/files.js';
import { excerpt } from '../text.js';
import { briefEvidence } from './rating.js';
import type { PlacedProblem } from './shared-places.js';

const MOST_REJECTED = 3;
const LONGEST_QUOTE = 120;

/** The summary of each further line of a folded finding. */
export const REPEAT = 'It is named here too.';

function fill(text: string, { messageId, data = {} }: Problem): string {
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    if (data[name] === undefined) throw new Error(`its message "${messageId}" got no value for {{${name}}}`);
    return maskSecrets(String(data[name]));
  });
}

export function fillMessage(meta: RuleMeta, problem: Problem): Message {
  const template = meta.messages[problem.messageId];
  if (!template) throw new Error(`it has no message "${problem.messageId}"`);
  const { message, cost, repair } = template;
  return { message: fill(message, problem), cost: fill(cost, problem), repair: fill(repair, problem) };
}

export function toNextStep(meta: RuleMeta, level: Level, gap: Problem): NextStep {
  const example = fill(meta.messages[gap.messageId]?.example ?? '', gap);
  const rejected = (gap.rejected ?? []).slice(0, MOST_REJECTED).map(({ location: { path, line }, text, why }) => {
    return { location: { path, line }, text: excerpt(text, LONGEST_QUOTE), why: maskSecrets(why) };
  });
  return { level, ...fillMessage(meta, gap), ...(example && { example }), ...(rejected.length > 0 && { rejected }) };
}

/** The finding's own location is only the line that calls. */
function withPlace(text: Message, shared: PlacedProblem['shared']): Message {
  if (!shared) return text;
  const { repository, ref, path, line } = shared;
  return { ...text, message: `${text.message} This is in ${repository}@${ref}, at ${path}:${line}.` };
}

/** A finding before those with one subject are folded. */
export interface LineFinding extends RawFinding {
  subject?: string;
}

export function toFindings(
  ruleId: string,
  meta: RuleMeta,
  problems: readonly PlacedProblem[],
  place: (location: Location | undefined) => Location,
): LineFinding[] {
  const occurrences = new Map<string, number>();
  // A note on an earlier line must not change the fingerprint of a warning.
  const isSuspected = (problem: Problem) => Number(problem.suspected ?? false);
  const placed = problems.map((problem) => ({ problem, location: place(problem.location) }));
  return placed
    .sort((a, b) => isSuspected(a.problem) - isSuspected(b.problem) || a.location.line - b.location.line)
    .map(({ problem, location }) => {
      // The anchor of a finding without a place can change as files come and go, so it is no part of its identity.
      const path = problem.location ? location.path : '';
      // A digest of a secret would let anyone try guesses against it.
      const identity = JSON.stringify([ruleId, problem.messageId, path, maskSecrets(problem.key ?? '')]);
      const occurrence = occurrences.get(identity) ?? 0;
      occurrences.set(identity, occurrence + 1);
      return {
        ruleId,
        messageId: problem.messageId,
        grade: problem.grade ?? 'inspected',
        capability: meta.capability,
        family: meta.family,
        ...withPlace(fillMessage(meta, problem), problem.shared),
        location,
        ...(problem.shared && { shared: problem.shared }),
        evidence: briefEvidence(problem.evidence ?? []),
        fingerprint: sha256(`${identity}${occurrence}`, 32),
        ...(problem.fix && { fix: problem.fix }),
        ...(problem.suspected && { suspected: true as const }),
        ...(problem.subject !== undefined && { subject: problem.subject }),
      };
    });
}

/**
 * One finding for each subject of a file: the first line that is proved. It comes after the suppression comments, since
 * each of those speaks for its own lines. Repeated fixing reaches the other lines one by one.
 */
export function foldFindings(findings: readonly LineFinding[]): RawFinding[] {
  const groups = groupBy(findings, (finding) =>
    finding.subject === undefined ? finding : JSON.stringify([finding.ruleId, finding.location.path, finding.subject]),
  );
  return [...groups.values()].flatMap((group) => {
    const lead = group.find(({ suspected }) => !suspected) ?? group[0];
    if (!lead) return [];
    const { subject: _, ...finding } = lead;
    const repeats = group
      .filter(({ location }) => location.line !== lead.location.line)
      .map(({ location }) => cite({ location }, REPEAT));
    const fix = lead.fix ?? group.find((other) => other.fix)?.fix;
    return { ...finding, evidence: briefEvidence([...lead.evidence, ...repeats]), ...(fix && { fix }) };
  });
}

const ANCHOR_NAMES = [/^readme(\.|$)/i, /^agents\.md$/i, /^contributing(\.|$)/i, /^[^.]/, /./];

/** Code scanning needs a real file for every result, and cannot show a link. */
export function createPlacer(files: Files, scope: string): (location: Location | undefined) => Location {
  const isPlainFile = (path: string) => files.isFile(path) && !files.isSymlink(path);

  function anchorIn(directory: string): string | undefined {
    const names = files.children(directory).filter((name) => isPlainFile(childPath(directory, name)));
    const name = ANCHOR_NAMES.map((pattern) => names.find((other) => pattern.test(other))).find(Boolean);
    return name === undefined ? files.under(directory).find(isPlainFile) : childPath(directory, name);
  }

  return (location) => {
    if (!location) return { path: anchorIn(scope) ?? 'README.md', line: 1 };
    const path = files.resolve(location.path) ?? location.path;
    if (files.isDirectory(path)) return { path: anchorIn(path) ?? path, line: 1 };
    return { path: files.isFile(path) ? path : location.path, line: Math.max(1, location.line) };
  };
}
