import { joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { scriptsAt } from '../formats/cloud.js';
import type { CloudSetup } from '../traits.js';

const JOB = 'copilot-setup-steps';

export function readCloudSetup(files: Files): CloudSetup {
  const workflows = ['yml', 'yaml'].map((ending) => files.yaml(`.github/workflows/${JOB}.${ending}`));
  const steps = workflows.flatMap((workflow) => workflow.get('jobs', JOB, 'steps').items());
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
