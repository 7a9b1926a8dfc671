// Checks and test runners that are shown to have nothing to work on. They lose their effects, and so earn nothing.

import { effectsOfWord } from '../../catalog/purposes.js';
import type { Resolution, ToolRun } from '../../catalog/runners/types.js';
import { createToolMatcher, type ToolMatcher } from '../../catalog/tools/match.js';
import { selectsNoName } from '../../catalog/tools/name-filters.js';
import { readsNoFile } from '../../catalog/tools/path-operands.js';
import { namesOfTool, toolboxOf } from '../../catalog/tools/toolbox.js';
import { BRINGS_OTHER_FILES, EXPECTS_NO_MATCH, PASS_ON_NO_MATCH, RUNS_IN_MEMBERS } from '../../catalog/tools/traits.js';
import { type Effect, type Idleness, RULE_CHECKS, SECURITY_CHECKS } from '../../catalog/tools/types.js';
import { memoizeWeakly } from '../../collections.js';
import { wordsIn } from '../../syntax/words.js';
import type { Facts } from '../types.js';
import { createSelector } from './selections.js';
import type { Command } from './types.js';

type Start = Pick<Command, 'origin' | 'job'>;

const VALIDATING: readonly Effect[] = ['test', 'fix', ...RULE_CHECKS, ...SECURITY_CHECKS];

/** A runner that reaches no tool has no effects, so the task or the program that it asks for tells what it is for. */
function purposeOf(run: ToolRun, matchTool: ToolMatcher): readonly Effect[] {
  const { effects, tool, argv } = run;
  if (effects.length > 0 || !PASS_ON_NO_MATCH.includes(tool)) return effects;
  const asked = argv.flatMap(
    (_, index) => (index > 0 && matchTool({ ...run, argv: argv.slice(index) })?.effects) || [],
  );
  const isNamed = (effect: Effect) => wordsIn(argv.join(' ')).flatMap(effectsOfWord).includes(effect);
  return VALIDATING.filter((effect) => asked.includes(effect) || isNamed(effect));
}

const bringsOtherFiles = memoizeWeakly(({ steps }: NonNullable<Command['job']>): boolean =>
  steps.some(({ run }) => BRINGS_OTHER_FILES.test('text' in run ? run.text : run.argv.join(' '))),
);

function createJudge({ files, knowledge }: Facts): (run: ToolRun) => Idleness | undefined {
  const tools = toolboxOf(knowledge.tools).tools.filter(({ idleness }) => idleness);
  const selectionsOf = createSelector(files, knowledge);
  const known = new Map<string, Idleness | undefined>();

  function bySettings(run: ToolRun): Idleness | undefined {
    const found = tools.find((tool) => namesOfTool(tool).includes(run.tool))?.idleness?.(run, files);
    return found && !RUNS_IN_MEMBERS.test(run.chain.at(-1)?.text ?? '') ? found : undefined;
  }

  function byFilter(run: ToolRun): Idleness | undefined {
    if (!PASS_ON_NO_MATCH.includes(run.tool) || EXPECTS_NO_MATCH.test(run.argv.join(' '))) return undefined;
    const picked = selectionsOf(run).filter(({ kind }) => kind === 'test' || kind === 'package');
    const [first] = picked;
    if (!first || picked.some(({ selectsAny }) => selectsAny)) return undefined;
    return { cause: `no ${first.kind} matches \`${first.name}\` in ${first.searched}`, passes: true };
  }

  function byArguments(run: ToolRun): Idleness | undefined {
    const key = [run.directory, ...run.argv].join('\0');
    if (!known.has(key))
      known.set(key, byFilter(run) ?? readsNoFile(run.tool, run, files) ?? selectsNoName(run.tool, run, files));
    return known.get(key);
  }

  return (run) => bySettings(run) ?? byArguments(run);
}

export function createIdleReader(facts: Facts): (resolution: Resolution, start: Start) => Resolution {
  const idlenessOf = createJudge(facts);
  const matchTool = createToolMatcher(facts.knowledge.tools, facts.files);

  /** In guidance, a name or a path may only show the form of a command. */
  const isExample = ({ argv, chain }: ToolRun, { origin }: Start) =>
    origin === 'guidance' && (chain.length === 1 || (chain[0]?.text ?? '').includes(argv.at(-1) ?? ''));

  function judged(run: ToolRun, start: Start): ToolRun {
    const purpose = purposeOf(run, matchTool);
    if (run.doubtful || !purpose.some((effect) => VALIDATING.includes(effect))) return run;
    const idleness = idlenessOf(run);
    if (!idleness || isExample(run, start) || (start.job && bringsOtherFiles(start.job))) return run;
    return { ...run, effects: [], idle: { ...idleness, for: purpose } };
  }

  return (resolution, start) => ({ ...resolution, runs: resolution.runs.map((run) => judged(run, start)) });
}
