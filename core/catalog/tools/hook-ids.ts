// What the hooks that pre-commit, git-hooks.nix and hk publish stand for.
import { TOOLS } from './table.js';
import { hooksOf, toolboxOf } from './toolbox.js';

const { tools } = toolboxOf(TOOLS);
const COMMAND_OF_HOOK = new Map(tools.flatMap(hooksOf));
const HK_STEPS = new Map(tools.flatMap(({ hkSteps = {} }) => Object.entries(hkSteps)));

/** Endings that only say how the same tool is installed. */
const PACKAGING = /-(?:docker|system|conda|src|jupyter|py)$/;

/** Published hooks that read the commit message unless told otherwise. */
export const MESSAGE_HOOKS: readonly string[] = ['commitizen', 'commitlint', 'conventional-pre-commit', 'gitlint'];

/** The call that a published hook stands for. An unknown one stands for the program of its name. */
export function commandOfHook(id: string): string[] {
  const plain = id.replace(PACKAGING, '');
  return (COMMAND_OF_HOOK.get(plain) ?? plain).split(' ');
}

/** What a built-in step of hk runs to check, and to fix. An unknown one runs the program of its name. */
export const commandsOfHkStep = (name: string): readonly [check: string, fix?: string] =>
  HK_STEPS.get(name) ?? [name.replaceAll('_', '-')];
