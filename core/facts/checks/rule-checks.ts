import { LEADS_TO_MENTION } from '../../catalog/languages/english/checks.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { operandsOf } from '../../catalog/tools/arguments.js';
import { NAMED_BY_GOALS } from '../../catalog/tools/traits.js';
import { type Effect, RULE_CHECKS, SECURITY_CHECKS } from '../../catalog/tools/types.js';
import { memoizeWeakly } from '../../collections.js';
import type { Files } from '../../syntax/files.js';
import type { Command, CommandRun } from '../commands/types.js';
import { textBeforeSpan } from '../guidance/mentions.js';
import { findArchitectureTests } from './architecture-tests.js';
import type { CheckContext } from './context.js';
import { findDriftChecks, isGit } from './drift.js';
import { findOwnChecks } from './own-checks.js';
import { findSearchChecks } from './searches.js';
import type { CheckStage, RuleCheck } from './types.js';

/** A check as a reader finds it, before it is classed. */
export type FoundCheck = Omit<RuleCheck, 'specific' | 'security' | 'stage'>;

const SPECIFIC: readonly Effect[] = [
  'drift-check',
  'api-check',
  'architecture-check',
  'migration-check',
  'custom-check',
];
const SECURITY: readonly Effect[] = SECURITY_CHECKS;
const CHECKS: readonly Effect[] = [...RULE_CHECKS, ...SECURITY_CHECKS];
const isCheck = (effect: Effect): boolean => CHECKS.includes(effect);
const STAGES: readonly CheckStage[] = ['pre-merge', 'ci', 'build', 'hook', 'command'];
const ORDINARY_TASKS = ['build', 'test', 'tests', 'all', 'default', 'compile'];

const isOrdinaryBuild = memoizeWeakly(({ origin, task, runs }: Command): boolean => {
  if (origin === 'manifest') return true;
  const builds = runs.some(({ effects }) => effects.includes('build') || effects.includes('test'));
  return builds && ORDINARY_TASKS.includes(task?.name ?? '');
});

function stageOf(command: Command): CheckStage {
  if (command.job) return command.preMerge ? 'pre-merge' : 'ci';
  if (command.origin === 'git-hook' || command.origin === 'agent-hook') return 'hook';
  return isOrdinaryBuild(command) ? 'build' : 'command';
}

/** A build tool's name says little. Where its plugin was found that stands for it, and elsewhere its goals do. */
const isBuildTool = ({ tool }: ToolRun): boolean => NAMED_BY_GOALS.includes(tool);
const checksByPlugins = memoizeWeakly(
  ({ runs }: Command) => new Set(runs.flatMap((run) => (isBuildTool(run) ? [] : run.effects.filter(isCheck)))),
);
const hasPluginRun = ({ command, effects }: CommandRun): boolean =>
  effects.some((effect) => checksByPlugins(command).has(effect));
const titleOf = (run: ToolRun): string => (isBuildTool(run) ? [run.tool, ...operandsOf(run)].join(' ') : run.tool);

/** "It shows up in `npm audit`" speaks of a tool, and tells nobody to run it. */
function isOnlySpokenOf({ origin, text, location }: Command, files: Files): boolean {
  if (origin !== 'guidance') return false;
  const line = (files.text(location.path) ?? '').split('\n', location.line).at(-1) ?? '';
  return LEADS_TO_MENTION.test(textBeforeSpan(line, text).slice(-10));
}

function findToolChecks({ commands, files }: CheckContext): FoundCheck[] {
  // What comparing the work tree proves depends on what ran before it, which the drift reader looks at.
  const comparesTree = (run: ToolRun) => isGit(run) && run.effects.includes('drift-check');
  return commands
    .runs(...CHECKS)
    .filter((run) => run.grade !== 'declared' && !comparesTree(run) && !(isBuildTool(run) && hasPluginRun(run)))
    .filter((run) => !isOnlySpokenOf(run.command, files))
    .map((run) => {
      const { location, chain, effects, command, canFail } = run;
      return { title: titleOf(run), location, chain, effects, command, blocks: canFail };
    });
}

function classify(check: FoundCheck): RuleCheck {
  const has = (effects: readonly Effect[]) => check.effects.some((effect) => effects.includes(effect));
  return { ...check, specific: has(SPECIFIC), security: has(SECURITY), stage: stageOf(check.command) };
}

const strength = ({ blocks, stage }: RuleCheck): number => STAGES.indexOf(stage) + (blocks ? 0 : STAGES.length);

/** The strongest first. A check is there once for each command that reaches it. */
export function findRuleChecks(context: CheckContext): RuleCheck[] {
  const readers = [findToolChecks, findDriftChecks, findOwnChecks, findSearchChecks, findArchitectureTests];
  const found = readers.flatMap((read) => read(context)).map(classify);
  return found.sort((a, b) => strength(a) - strength(b));
}
