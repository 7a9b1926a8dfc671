import { joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { Flaw } from '../flaws.js';
import { scriptsAt } from '../formats/cloud.js';
import type { CloudSetup } from '../traits.js';

const JOB = 'copilot-setup-steps';

const workflowsIn = (files: Files, folder = '.github/workflows') =>
  ['yml', 'yaml'].map((ending) => files.yaml(`${folder}/${JOB}.${ending}`)).filter(({ exists }) => exists);

export function setupFlaws(files: Files): Flaw[] {
  const flaw = (kind: string, { location }: DataNode, effect: string, repair: string): Flaw => {
    return { subject: 'setting', kind, location, effect, repair };
  };
  const workflows = workflowsIn(files);
  const misplaced = workflows.length > 0 ? [] : workflowsIn(files, '.github');
  const misnamed = workflows.map((workflow) => workflow.get('jobs')).filter((jobs) => !jobs.get(JOB).exists);
  return [
    ...misnamed.map((jobs) =>
      flaw('job', jobs, `runs only the job \`${JOB}\`, and this file has none.`, `Name the job \`${JOB}\`.`),
    ),
    ...misplaced.map((workflow) =>
      flaw('folder', workflow, 'does not look for its set-up steps here.', 'Move the file to .github/workflows.'),
    ),
  ];
}

export function readCloudSetup(files: Files): CloudSetup {
  const steps = workflowsIn(files).flatMap((workflow) => workflow.get('jobs', JOB, 'steps').items());
  return {
    scripts: steps.flatMap((step) => {
      const directory = joinPath('', step.get('working-directory').string() ?? '');
      return directory === undefined ? [] : scriptsAt(step.get('run'), directory);
    }),
    suppliers: steps
      .map((step) => step.get('uses'))
      .filter((action) => action.exists && !action.string()?.startsWith('actions/checkout'))
      .map(({ location }) => location),
  };
}
