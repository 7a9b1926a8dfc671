import { hookServicesOf } from '../../catalog/tools/bundles.js';
import type { Location } from '../../model/evidence.js';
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
  subcommand: 'is not a known use of its program',
};

const BY_A_PACK = 'A `tools` row in a pack can say what it proves.';

/** What a call of another repository needs. An action may be a program, which no source would explain. */
function remedyAt(location: Location, { files }: Facts): string | undefined {
  const found = files.shared.problemAt(location);
  if (found?.kind !== 'action' || found.cause !== 'missing') return found?.remedy;
  return `For a composite action, pass its source with --sources or --fetch. ${BY_A_PACK}`;
}

function unknownOf({ kind, text, location, chain, isOwn }: UnknownCall, isNamed: boolean, facts: Facts): Unknown {
  return {
    cause: 'content',
    location,
    chain,
    message: `\`${excerpt(text)}\` ${WHY[kind]}, so what it does is unknown.`,
    remedy: remedyAt(location, facts) ?? BY_A_PACK,
    isNamed: isNamed && !isOwn,
  };
}

/** Whether a call could be what was looked for, though its name does not say so. */
function couldBeAnything({ kind, command }: UnknownCall, { onlyIfNamed, evenScripts = false }: Search): boolean {
  // Guidance shows how to use many programs that have no part in the repository's own work.
  if (command.origin === 'guidance' || kind === 'subcommand') return false;
  if (kind === 'elsewhere' && command.job?.external !== undefined) return true;
  return kind === 'unopened' ? evenScripts : !onlyIfNamed;
}

function unknownCalls(search: Search, facts: Facts): Unknown[] {
  const tests = search.in.flatMap((place) => HOLDS_COMMAND[place] ?? []);
  if (tests.length === 0) return [];
  return unknownCallsOf(facts).flatMap((call) => {
    if (!tests.some((holds) => holds(call.command))) return [];
    const isNamed = call.named.some((effect) => search.for?.includes(effect));
    return isNamed || couldBeAnything(call, search) ? [unknownOf(call, isNamed, facts)] : [];
  });
}

/** CI that gave no command to follow: a system or an include that is kept elsewhere, or a file read by pattern. */
function unreadPipelines({ in: places, onlyIfNamed }: Search, facts: Facts): Unknown[] {
  const { ci, files } = facts;
  if (!places.includes('ci') && !places.includes('pre-merge')) return [];
  const parts = ci
    .unread()
    .filter(({ step, mayRunBeforeMerge }) => !step && (mayRunBeforeMerge || places.includes('ci')));
  return [...parts, ...(onlyIfNamed ? [] : hookServicesOf(files))].map(({ reason, location }) => ({
    cause: 'content',
    location,
    message: reason,
    remedy: remedyAt(location, facts) ?? 'Records of its runs can show what it checks.',
  }));
}

/** What was read and not understood, and could be what was looked for. Those that are named so come first. */
export function unknownsAbout(search: Search, facts: Facts): Unknown[] {
  if (!search.for) return [];
  const all = [...unknownCalls(search, facts), ...unreadPipelines(search, facts)];
  return [...all.filter(({ isNamed }) => isNamed), ...all.filter(({ isNamed }) => !isNamed)];
}
