import { baseName, type Facts, type Location, once, WHOLE } from '../../../core/unstable.js';
import { type RoutedCheck, routedChecksOf } from '../../fast-feedback/shared/routed-checks.js';

const MOST_FILES_TRIED = 200;

/** Finds an owner, a check before merge, an agent rule or a hook that is aimed at a path. */
export function createControlFinder(facts: Facts) {
  const { files, lens } = facts;
  const whole = facts.through(WHOLE);
  /** The text of each hook and of each step before merge, with the scripts that it runs. */
  const scripts = once(() =>
    facts
      .through({ scope: lens.scope })
      .commands.all.filter(({ origin, job }) => origin === 'agent-hook' || origin === 'git-hook' || job?.preMerge)
      .map(({ text, location, scripts: opened, runs }) => ({
        location,
        text: [text, ...runs.map(({ argv }) => argv.join(' ')), ...opened.map(files.peek)].join('\n'),
      })),
  );

  return (path: string): Location | undefined => {
    const held = files.isDirectory(path) ? files.under(path).slice(0, MOST_FILES_TRIED) : [path];
    const isRequired = (file: string) => whole.owners.rulesFor(file).find((rule) => !rule.optional);
    const owner = held.map(isRequired).find(Boolean);
    if (owner) return owner.location;

    const isAimedAt = (check: RoutedCheck) => check.narrow && held.some(check.watches);
    const guard =
      whole.guards.protecting(path) ??
      routedChecksOf(facts).find(isAimedAt) ??
      scripts().find(({ text }) => text.includes(baseName(path)));
    return guard?.location;
  };
}
