import type { CiStep } from '../../catalog/ci/types.js';
import type { Resolution, Step, ToolRun } from '../../catalog/runners/types.js';
import { unique } from '../../collections.js';
import { ancestry, directoryOf } from '../../paths.js';
import type { Facts } from '../types.js';
import { isStatic } from '../validation/runs.js';
import { findTestsBehind } from '../validation/tests-behind.js';
import type { Impact } from './types.js';

const USUAL_TASKS = ['test', 'check', 'lint'];

const looksLikeCheck = ({ run }: CiStep): boolean => 'text' in run && /\b(?:test|lint|check)/.test(run.text);

const isWhole = ({ looseEnds }: Resolution): boolean => looseEnds.every(({ kind }) => kind === 'opaque');

/** Follows one likely command at a time, since following them all costs more than the rest of a task's analysis. */
export function createCheckFinder(facts: Facts): Pick<Impact, 'usualCheckFor' | 'mergeCheckFor'> {
  const foldersAbove = (paths: readonly string[]) => unique(paths.flatMap((path) => ancestry(directoryOf(path))));

  function checkIn({ runs }: Resolution, folders: readonly string[]): ToolRun | undefined {
    const isReal = (run: ToolRun) => isStatic(run) || findTestsBehind(run, facts) !== undefined;
    return runs.find((run) => run.canFail && folders.includes(run.directory) && isReal(run));
  }

  function usualSteps(directory: string): Step[] {
    const tasks = facts.graph.tasks.filter((task) => task.directory === directory);
    const defined = USUAL_TASKS.flatMap((name) => tasks.filter((task) => task.name === name));
    const projects = facts.projects.main.filter((project) => project.directory === directory);
    return [
      ...defined.map(({ command, location }) => ({ text: command, location, directory })),
      ...projects.flatMap(({ commands: { test }, location }) => (test ? { text: test, location, directory } : [])),
    ];
  }

  function usualCheckFor(paths: readonly string[]): ToolRun | undefined {
    const folders = foldersAbove(paths);
    for (const step of folders.flatMap(usualSteps)) {
      const resolution = facts.graph.follow(step);
      const check = isWhole(resolution) ? checkIn(resolution, folders) : undefined;
      if (check) return check;
    }
    return undefined;
  }

  function mergeCheckFor(paths: readonly string[]): ToolRun | undefined {
    const folders = foldersAbove(paths);
    const jobs = folders.length > 0 ? facts.ci.jobs.filter(({ preMerge }) => preMerge) : [];
    const steps = jobs.flatMap((job) => job.steps);
    for (const { run, via, triggers } of [...steps.filter(looksLikeCheck), ...steps]) {
      const isPreMerge = triggers.includes('proposal') || triggers.includes('merge-queue');
      const check = isPreMerge ? checkIn(facts.graph.follow(run, via), folders) : undefined;
      if (check) return check;
    }
    return undefined;
  }

  return { usualCheckFor, mergeCheckFor };
}
