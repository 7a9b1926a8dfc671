import type { Command, Effect, Facts, Location } from '../../../core/unstable.js';
import { maskSecrets, uniqueBy } from '../../../core/unstable.js';

interface Purpose {
  label: string;
  effects: readonly Effect[];
  /** What such a task is usually called, likeliest first. */
  names: readonly string[];
}

const PURPOSES: readonly Purpose[] = [
  { label: 'Install', effects: ['install'], names: ['setup', 'bootstrap', 'deps'] },
  { label: 'Build', effects: ['build'], names: ['build', 'compile'] },
  { label: 'Test', effects: ['test'], names: ['test', 'tests', 'test:unit', 'test-unit', 'spec'] },
  { label: 'Lint', effects: ['lint'], names: ['lint', 'check', 'style'] },
  {
    label: 'Check types',
    effects: ['type-check'],
    names: ['typecheck', 'type-check', 'check:type', 'typing', 'types'],
  },
  { label: 'Format', effects: ['fix'], names: ['format', 'fmt', 'prettify', 'fix'] },
];

/** An agent must never be sent to a command that does one of these on the way. */
const RISKY: readonly Effect[] = ['publish', 'deploy', 'destroy', 'reset', 'agent'];
/** A line with no variable, quote or markup in it. */
const PLAIN_COMMAND = /^[\w ./:=@+,&-]{1,80}$/;
/** A CI step that plainly is the project's linter, where others check one detail such as a manifest. */
const NAMES_A_LINTER = /lint|clippy|ruff|rubocop|vet|phpstan|psalm|mypy|pyright|tsc/;

interface FoundCommand {
  label: string;
  text: string;
}

/** Lower is better: a task under its usual name, then the ecosystem's own command, then a CI step of one tool. */
function rankOf({ origin, task, text, runs, preMerge }: Command, { names, effects }: Purpose): number | undefined {
  const place = names.indexOf(
    task?.name
      .replace(/\.\w+$/, '')
      .split('/')
      .at(-1) ?? '',
  );
  if (origin === 'task' && place !== -1) return place;
  if (origin === 'manifest') return names.length;
  const isCheck = (effects.includes('lint') || effects.includes('type-check')) && NAMES_A_LINTER.test(text);
  return origin === 'ci' && preMerge && isCheck && runs.length === 1 ? names.length + 1 : undefined;
}

/** For each purpose, the command in `directory` that was followed to a tool which serves it. */
export function commandsIn(
  directory: string,
  { commands, projects }: Facts,
  isWanted: (place: Location) => boolean = () => true,
): FoundCommand[] {
  const usable = commands.all
    .filter((command) => command.directory === directory && command.local && command.resolves && !command.side)
    .filter(({ location }) => isWanted(location))
    .filter(({ text }) => PLAIN_COMMAND.test(text.trim()) && maskSecrets(text) === text)
    .filter(({ runs }) => !runs.some(({ effects }) => effects.some((effect) => RISKY.includes(effect))));
  // An ecosystem's build command often tests too, and its test command is still the one to name.
  const meantFor = new Map(
    projects.all.flatMap((project) => Object.entries(project.commands).map(([purpose, text]) => [text, purpose])),
  );
  const found = PURPOSES.flatMap((purpose) => {
    const serves = ({ runs }: Command) =>
      runs.some(({ effects, canFail }) => canFail && effects.some((effect) => purpose.effects.includes(effect)));
    const ranked = usable
      .filter(serves)
      .filter(({ origin, text }) => origin !== 'manifest' || meantFor.get(text) === purpose.effects[0])
      .flatMap((command) => {
        const rank = rankOf(command, purpose);
        return rank === undefined ? [] : { rank, text: command.text.trim() };
      })
      .sort((a, b) => a.rank - b.rank);
    // Where no task sets everything up, each ecosystem in the folder needs its own install.
    const installs = ranked.filter(({ text }) => meantFor.get(text) === 'install');
    const chosen = installs[0] === ranked[0] ? installs : ranked.slice(0, 1);
    return chosen.map(({ text }) => ({ label: purpose.label, text }));
  });
  return uniqueBy(found, ({ text }) => text);
}
