import type { Place, Search, Unknown } from '../../model/unknown.js';
import { excerpt } from '../../text.js';
import type { Command } from '../commands/types.js';
import type { Facts } from '../types.js';
import { type UnknownCall, unknownCallsOf } from './calls.js';

const HOLDS_COMMAND: Partial<Record<Place, (command: Command) => boolean>> = {
  guidance: ({ origin }) => origin === 'guidance',
  tasks: ({ origin }) => origin === 'task' || origin === 'manifest',
  hooks: ({ origin }) => origin === 'git-hook' || origin === 'agent-hook',
  ci: ({ origin }) => origin === 'ci',
  'pre-merge': ({ preMerge }) => preMerge,
};

const WHY: Record<UnknownCall['kind'], string> = {
  program: 'is not a known tool',
  elsewhere: 'is defined in another repository',
  unopened: 'could not be followed',
};

function unknownOf({ kind, text, location, chain, isOwn }: UnknownCall, isNamed: boolean): Unknown {
  return {
    cause: 'content',
    location,
    chain,
    message: `\`${excerpt(text)}\` ${WHY[kind]}, so what it does is unknown.`,
    remedy: 'A `tools` row in a pack can say what it proves.',
    isNamed: isNamed && !isOwn,
  };
}

function unknownCalls({ in: places, for: wanted = [], onlyIfNamed }: Search, facts: Facts): Unknown[] {
  const tests = places.flatMap((place) => HOLDS_COMMAND[place] ?? []);
  if (wanted.length === 0 || tests.length === 0) return [];
  return unknownCallsOf(facts).flatMap((call) => {
    if (!tests.some((holds) => holds(call.command))) return [];
    const isNamed = call.named.some((effect) => wanted.includes(effect));
    // Guidance shows how to use many programs that have no part in the repository's own work.
    const isAnyProgram = call.kind === 'program' && !onlyIfNamed && call.command.origin !== 'guidance';
    const isPipeline = call.kind === 'elsewhere' && (!onlyIfNamed || call.command.job?.external !== undefined);
    return isNamed || isAnyProgram || isPipeline ? [unknownOf(call, isNamed)] : [];
  });
}

function pipelinesElsewhere({ in: places }: Search, { ci }: Facts): Unknown[] {
  if (!places.includes('ci') && !places.includes('pre-merge')) return [];
  return ci.elsewhere.map(({ title, location }) => ({
    cause: 'content',
    location,
    message: `${title} is named, and its pipeline is not in this repository.`,
    remedy: 'Records of its runs can show what it checks.',
  }));
}

/** What was read and not understood, and could be what was looked for. Those that are named so come first. */
export function unknownsAbout(search: Search, facts: Facts): Unknown[] {
  const all = [...unknownCalls(search, facts), ...pipelinesElsewhere(search, facts)];
  return [...all.filter(({ isNamed }) => isNamed), ...all.filter(({ isNamed }) => !isNamed)];
}
