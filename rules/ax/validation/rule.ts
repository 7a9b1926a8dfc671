import { cite, defineRule, excerpt, type Facts, isWithin, WHOLE } from '../../../core/unstable.js';
import { testsOrChecksIn } from '../../quality-gates/shared/searches.js';
import { usualCheckFor } from './usual-check.js';

type ValidationRun = Facts['validation']['runs'][number];

/** A check reaches the files below where it starts. One that starts among tests alone is there for the rest. */
function reaches({ directory, command }: ValidationRun, paths: readonly string[], { projects }: Facts): boolean {
  const holds = (folder: string) => paths.some((path) => isWithin(path, folder));
  return (
    holds(directory) || holds(command.directory) || !projects.sourceFiles.some((path) => isWithin(path, directory))
  );
}

const linting = (lint: string) => ({
  'package.json': `{ "name": "shop", "scripts": { "lint": "${lint}" } }\n`,
  'cart.js': 'export const cart = [];\n',
});

export default defineRule({
  meta: {
    kind: 'guardrail',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'A command that an agent can run checks the change.',
      details:
        'The command is followed down to its tools. It counts when nothing that it names is missing, and it reaches ' +
        'a linter, a type checker or a runner with real tests whose failure fails it. For a task, it must start in ' +
        'or above the folder of one of its files.',
      examples: { failing: linting('echo skipped'), passing: linting('eslint .') },
    },
    messages: {
      noCommand: {
        message: 'No command was found that runs tests or a check on {{subject}} and can fail.',
        cost: 'An agent has to guess how to check its work, or hands it over unchecked.',
        repair: 'Define a command that tests or lints `{{file}}` and the code around it.',
      },
    },
  },
  check(context) {
    const { facts, taskFiles } = context;
    const usual = usualCheckFor(taskFiles, facts.through(WHOLE));
    if (usual) return context.met([cite(usual, `\`${excerpt(usual.chain[0]?.text ?? '')}\` runs ${usual.tool}.`)]);

    const usable = facts.validation.runs.filter(({ local, canFail, command }) => local && canFail && command.resolves);
    const run = usable.find((each) => taskFiles.length === 0 || reaches(each, taskFiles, facts));
    if (run) return context.met([cite(run, `\`${excerpt(run.command.text)}\` runs ${run.tool}.`)]);

    const file = taskFiles.find(facts.files.isFile) ?? facts.projects.sourceFiles[0];
    if (file === undefined) return;
    const project = facts.projects.owning(file);
    const subject = taskFiles.includes(file) ? `\`${file}\`` : 'the code';
    const location = project?.location ?? (taskFiles.includes(file) ? { path: file, line: 1 } : undefined);
    context.report({
      messageId: 'noCommand',
      data: { subject, file },
      location,
      search: testsOrChecksIn('tasks', 'guidance'),
    });
  },
});
