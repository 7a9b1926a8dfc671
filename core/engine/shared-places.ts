// What is said of a file of another repository stands at the line of this one that calls it.

import type { ChainLink, Diagnostic, Evidence, Location } from '../model/evidence.js';
import type { RawFinding } from '../model/outcomes.js';
import type { Problem } from '../model/rule.js';
import type { Files } from '../syntax/files.js';
import { excerpt } from '../text.js';
import type { Claim, Statements } from './run-rule.js';

export type PlacedProblem = Problem & Pick<RawFinding, 'shared'>;

const LONGEST_LINE = 120;

/** The line that calls a shared file. A file may be called from several, so a chain that passes through it decides. */
function callerOf(location: Location, chains: readonly (readonly ChainLink[])[], { shared }: Files): Location {
  const chain = chains.find((links) => links.some(({ path }) => path === location.path)) ?? [];
  const isOwn = ({ path }: Location) => shared.folderOf(path) === undefined;
  const before = chain.slice(
    0,
    Math.max(
      0,
      chain.findIndex((link) => !isOwn(link)),
    ),
  );
  const { path, line } = before.at(-1) ?? shared.callersOf(location.path).findLast(isOwn) ?? location;
  return { path, line };
}

function linkAt({ path, line }: Location, files: Files): ChainLink {
  return { path, line, text: excerpt(files.peek(path)?.split('\n', line).at(-1)?.trim() ?? '', LONGEST_LINE) };
}

function evidenceHere(evidence: Evidence, files: Files): Evidence {
  const { shared } = files;
  const place = { path: evidence.path ?? '', line: evidence.line ?? 1 };
  const isShared = ({ path }: Location) => shared.folderOf(path) !== undefined;
  if (!isShared(place) && !evidence.chain.some(isShared)) return evidence;
  const reaches = !isShared(place) || evidence.chain.some(({ path }) => path === place.path);
  const links = reaches ? evidence.chain : [...evidence.chain, linkAt(place, files)];
  const chain = [...shared.callersOf(links[0]?.path ?? ''), ...links].map((link) => {
    const { repository, ref } = shared.placeOf(link) ?? {};
    return repository === undefined ? link : { ...link, repository, ref };
  });
  return { ...evidence, ...(isShared(place) && callerOf(place, [chain], files)), chain };
}

export const claimHere = ({ level, evidence }: Claim, files: Files): Claim => ({
  level,
  evidence: evidence.map((item) => evidenceHere(item, files)),
});

/** Problems are moved when they become findings. */
export function statementsHere(said: Statements, files: Files): Statements {
  const here = (evidence: readonly Evidence[]) => evidence.map((item) => evidenceHere(item, files));
  return {
    ...said,
    signals: said.signals.map(([name, evidence]) => [name, here(evidence)]),
    liabilities: said.liabilities.map(([name, evidence]) => [name, here(evidence)]),
    met: here(said.met),
    awards: said.awards.map((claim) => claimHere(claim, files)),
    caps: said.caps.map((claim) => claimHere(claim, files)),
  };
}

/** Nothing is fixed in another repository. */
export function problemHere(problem: Problem, files: Files): PlacedProblem {
  const evidence = problem.evidence?.map((item) => evidenceHere(item, files));
  const shared = problem.location && files.shared.placeOf(problem.location);
  if (!shared || !problem.location) return { ...problem, evidence };
  const location = callerOf(problem.location, evidence?.map(({ chain }) => chain) ?? [], files);
  return { ...problem, evidence, location, shared, fix: undefined };
}

export function diagnosticHere(diagnostic: Diagnostic, files: Files): Diagnostic {
  const { path, line, message } = diagnostic;
  if (files.shared.folderOf(path) === undefined) return diagnostic;
  const caller = callerOf({ path, line: line ?? 1 }, [], files);
  const kind = diagnostic.kind === 'unknown' ? 'unknown' : 'unreadable';
  return { ...diagnostic, ...caller, kind, message: `In ${path}${line ? `:${line}` : ''}: ${message}` };
}
