// How workspace tools are told which packages to work on.

import { memoizeWeakly } from '../../collections.js';
import { baseName } from '../../paths.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { toolboxOf } from '../tools/toolbox.js';
import { IMAGE_SELECTOR } from '../tools/traits.js';
import type { PackageSelector, ToolEntry } from '../tools/types.js';
import type { TaskRunner } from './types.js';

/** Names, folders or patterns of packages. */
export interface Selection {
  wanted: string[];
  unwanted: string[];
}

interface Known {
  taskRunners: readonly TaskRunner[];
  tools: readonly ToolEntry[];
}

const selectorsByProgram = memoizeWeakly(({ taskRunners, tools }: Known) => {
  const owners = [...taskRunners, ...toolboxOf(tools).tools];
  const all: PackageSelector[] = [...owners.flatMap(({ selectors = [] }) => selectors), IMAGE_SELECTOR];
  return new Map(all.toReversed().flatMap((selector) => selector.programs.map((name) => [name, selector] as const)));
});

export function selectionOf([program = '', ...args]: readonly string[], known: Known): Selection | undefined {
  const selector = selectorsByProgram(known).get(baseName(program));
  if (!selector || selector.widens?.some((word) => args.includes(word))) return undefined;
  const { picks = [], skips = [] } = selector;
  const { values } = parseArguments(args, [...picks, ...skips]);
  const listed = (options: readonly string[]) =>
    values(...options).flatMap((list) => list.replace(/["']/g, '').split(','));
  const picked = [...listed(picks), ...(selector.named?.(args) ?? [])];
  const isNegated = (name: string) => name.startsWith('!');
  return {
    wanted: picked.filter((name) => !isNegated(name)),
    unwanted: [...listed(skips), ...picked.filter(isNegated).map((name) => name.slice(1))],
  };
}

/** The name or folder in a selector, without the group before it or the build file after it. */
export const packageNamedBy = (selector: string): string =>
  selector.replace(/^\.?\/|^[\w.-]*:|\/(?:Cargo\.toml|pom\.xml|Dockerfile)?$/g, '');
