import type { DataNode } from '../../syntax/data/data-node.js';
import { firstOf, nameOf, scriptsOf, stringNodesOf } from './jobs.js';
import type { CiJobDraft, CiReader } from './types.js';

const PIPELINE = '.semaphore/semaphore.yml';
/** The programs that Semaphore puts on its machines, which fetch and store files. */
const TOOLBOX = /^(?:checkout|cache|artifact|sem-\w+|test-results)\b/;

const conditionOf = (block: DataNode) => firstOf(block.get('run', 'when'), block.get('skip', 'when'));

function jobsOf(block: DataNode, pipeline: DataNode): CiJobDraft[] {
  const prologues = [pipeline.get('global_job_config'), block.get('task')].map((node) => node.get('prologue'));
  return block
    .get('task', 'jobs')
    .items()
    .map((job) => {
      const lines = [...prologues, job].flatMap((node) => stringNodesOf(node.get('commands')));
      return {
        name: nameOf(job) ?? nameOf(block) ?? 'job',
        location: job.location,
        triggers: conditionOf(block) ? ['other'] : ['proposal', 'base-push'],
        steps: scriptsOf(lines.filter((line) => !TOOLBOX.test(line.string() ?? ''))).map((run) => ({ run })),
      };
    });
}

export const semaphore: CiReader = {
  id: 'semaphore',
  title: 'Semaphore',
  files: ['.semaphore'],
  read(files) {
    const pipeline = files.yaml(PIPELINE);
    return pipeline
      .get('blocks')
      .items()
      .flatMap((block) => jobsOf(block, pipeline));
  },
  unread(files) {
    const pipeline = files.yaml(PIPELINE);
    const conditions = pipeline
      .get('blocks')
      .items()
      .flatMap((block) => conditionOf(block) ?? []);
    return [...conditions, ...pipeline.get('promotions').items()].map(({ location }) => ({
      kind: 'pipeline',
      name: PIPELINE,
      reason: `The conditions and promotions of ${PIPELINE} are not read.`,
      location,
    }));
  },
};
