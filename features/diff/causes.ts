import type { ToolRun } from '../../core/catalog/runners/types.js';
import { unique } from '../../core/collections.js';
import type { Command } from '../../core/facts/commands/types.js';
import type { Facts } from '../../core/facts/types.js';
import type { Evidence, Location } from '../../core/model/evidence.js';
import type { SubmetricOutcome } from '../../core/model/outcomes.js';
import { baseName } from '../../core/paths.js';
import { excerpt } from '../../core/text.js';

const TESTS = 'the tests';

/** One side of a level that moved, with the evidence that only this side has. */
interface Standpoint {
  facts: Facts;
  submetric: SubmetricOutcome;
  own: readonly Evidence[];
}

const placesOf = ({ path, line = 1, chain }: Evidence): Location[] => [...chain, ...(path ? [{ path, line }] : [])];

const rankOf = ({ submetric }: Standpoint): number => submetric.level ?? Number.POSITIVE_INFINITY;

/** Why a level moved, as a clause that can follow "because". */
export function causeOf(base: Standpoint, head: Standpoint): string {
  const isDrop = rankOf(head) < rankOf(base);
  const [higher, lower] = isDrop ? [base, head] : [head, base];
  const isEdited = (path: string) => base.facts.files.peek(path) !== head.facts.files.peek(path);
  const editedIn = ({ own }: Standpoint) =>
    own
      .flatMap(placesOf)
      .map(({ path }) => path)
      .filter(isEdited);
  const isAbsent = (path: string) => !lower.facts.files.exists(path);

  const missing = editedIn(higher).find(isAbsent);
  const run = runOnlyIn(higher, lower, isEdited);
  const lostCi = isDrop && missing !== undefined ? describeLostCi(missing, run, base, head) : undefined;
  if (lostCi) return lostCi;
  if (run && (missing ?? run.path) === run.path) {
    return describeRun(run, nameOf(run.path, [base, head]), isDrop, isAbsent(run.path));
  }

  const [path] = [...(missing ? [missing] : []), ...editedIn(higher), ...editedIn(lower)];
  const detail = detailOf(base, head, isDrop);
  if (path === undefined) {
    const { id, title, level } = head.submetric;
    return `${id} ${title} is now ${level === null ? 'not applicable' : `L${level}`}. ${detail}`.trim();
  }
  const name = nameOf(path, [base, head]);
  if (!head.facts.files.exists(path)) return `${name} is gone.`;
  return `${name} ${base.facts.files.exists(path) ? 'changed' : 'is new'}. ${detail}`.trim();
}

/** When a file went with other files of CI, naming it alone would make the loss look small. */
function describeLostCi(path: string, run: RunChange | undefined, base: Standpoint, head: Standpoint) {
  const definitions = unique(base.facts.ci.jobs.map(({ location }) => location.path));
  const gone = definitions.filter((definition) => !head.facts.files.exists(definition));
  if (gone.length < 2 || !gone.includes(path)) return undefined;
  if (head.facts.ci.jobs.length === 0) return `CI is gone: ${gone.length} files that defined it were deleted.`;
  const role = run?.path === path ? `, which ran ${run.what}` : '';
  const name = nameOf(path, [base, head]);
  return `${gone.length} of the ${definitions.length} files of CI are gone, among them ${name}${role}.`;
}

/** The file's name alone, where no other file has it. */
function nameOf(path: string, sides: readonly Standpoint[]): string {
  const namesakes = sides.flatMap(({ facts }) => facts.files.named(baseName(path)));
  return `\`${namesakes.every((other) => other === path) ? baseName(path) : path}\``;
}

function describeRun({ verb, what, how }: RunChange, name: string, isDrop: boolean, isWholeFile: boolean): string {
  if (isWholeFile) return isDrop ? `${name}, which ran ${what}, is gone.` : `the new ${name} runs ${what}.`;
  return `${name} ${isDrop ? 'no longer' : 'now'} ${verb} ${what}${how}.`;
}

/** What the rule itself says of the new state. */
function detailOf(base: Standpoint, { submetric, own }: Standpoint, isDrop: boolean): string {
  if (submetric.level === null) return submetric.reason ?? '';
  const lack = submetric.next?.message === base.submetric.next?.message ? undefined : submetric.next?.message;
  const lost = base.own[0] && `This no longer holds: ${base.own[0].summary}`;
  return (isDrop ? (lack ?? own[0]?.summary) : own[0]?.summary) ?? lost ?? '';
}

interface RunChange {
  path: string;
  verb: string;
  what: string;
  how: string;
}

/** A tool behind the higher level, which an edited file runs on that side and not, or not as well, on the other. */
function runOnlyIn(higher: Standpoint, lower: Standpoint, isEdited: (path: string) => boolean): RunChange | undefined {
  const keyOf = ({ path, line }: Location) => `${line} ${path}`;
  const cited = new Set(higher.own.flatMap(placesOf).map(keyOf));
  const candidates = higher.facts.commands.all.filter(
    ({ origin, location }) => origin !== 'manifest' && origin !== 'guidance' && cited.has(keyOf(location)),
  );
  const changes = candidates
    .filter(({ location }) => isEdited(location.path))
    .flatMap((command) => command.runs.flatMap((run) => lackOf(command, run, lower.facts) ?? []));
  return changes.find(({ what }) => what === TESTS) ?? changes[0];
}

function lackOf(command: Command, run: ToolRun, other: Facts): RunChange | undefined {
  if (run.effects.length === 0) return undefined;
  const { path } = command.location;
  const theirs = other.commands.all
    .filter(({ location }) => location.path === path)
    .flatMap(({ runs, preMerge }) => runs.map((it) => ({ ...it, preMerge })));
  const isTest = ({ effects }: ToolRun) => effects.includes('test');
  const same = theirs.filter(({ tool }) => tool === run.tool);
  const isAllTests = isTest(run) && theirs.filter(isTest).every(({ tool }) => tool === run.tool);
  const change = {
    path,
    verb: 'runs',
    what: isAllTests ? TESTS : `\`${excerpt(run.tool ?? run.argv)}\``,
    how: '',
  };

  if (same.length === 0) return change;
  if (command.preMerge && !same.some(({ preMerge }) => preMerge)) return { ...change, how: ' on proposed changes' };
  return run.canFail && !same.some(({ canFail }) => canFail) ? { ...change, verb: 'fails on' } : undefined;
}
