import type { Location } from '../../model/evidence.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import {
  declaredCall,
  environmentAt,
  keptOutside,
  locationIf,
  routeOf,
  scriptsOf,
  stepOf,
  stringNodesOf,
  wholeTextOf,
} from './jobs.js';
import { commonSituations, matchesBranch, triggersOf } from './situations.js';
import type { CiJobDraft, CiReader, Trigger } from './types.js';

/** The steps of a pipeline, each with the stage that it stands in. */
function stepsIn(list: DataNode, stage: DataNode = list): { step: DataNode; stage: DataNode }[] {
  return list.items().flatMap((item) => {
    if (item.get('step').exists) return [{ step: item.get('step'), stage }];
    if (item.get('stage').exists) return stepsIn(item.get('stage', 'steps'), item.get('stage'));
    const parallel = item.get('parallel');
    return stepsIn(parallel.get('steps').exists ? parallel.get('steps') : parallel, stage);
  });
}

function readPipeline(list: DataNode, started: readonly Trigger[]): CiJobDraft[] {
  let approval: Location | undefined;
  return stepsIn(list).map(({ step, stage }) => {
    const setting = (key: string) => (step.get(key).exists ? step : stage).get(key);
    if (setting('trigger').value === 'manual') approval = setting('trigger').location;
    const triggers = approval ? (['manual'] as const) : started;
    const script = step.get('script');
    const pipes = script.items().flatMap((item) =>
      item
        .get('pipe')
        .strings()
        .map((name) => declaredCall(name.replace(/:.*/, ''), item.location)),
    );
    const changes = setting('condition').get('changesets');
    return {
      location: step.location,
      triggers,
      approval,
      name: step.get('name').string() ?? 'step',
      steps: [...scriptsOf(stringNodesOf(script)), ...pipes].map((run) => stepOf(run, triggers)),
      route: routeOf(changes.location, changes.get('includePaths').strings(), changes.get('excludePaths').strings()),
      environment: environmentAt(setting('deployment')),
      oidc: locationIf(step.get('oidc')),
      services: step.get('services').strings(),
      artifacts: locationIf(step.get('artifacts')),
    };
  });
}

export const bitbucketPipelines: CiReader = {
  id: 'bitbucket',
  title: 'Bitbucket Pipelines',
  files: ['bitbucket-pipelines.yml'],
  borrows: 'plugin',
  checkoutVariables: ['BITBUCKET_CLONE_DIR'],
  unread(files) {
    const sections = files.yaml('bitbucket-pipelines.yml').get('pipelines').entries();
    const pipelines = sections.flatMap(([, section]) => [section, ...section.entries().map(([, each]) => each)]);
    const imports = pipelines.map((pipeline) => pipeline.get('import'));
    return imports.flatMap((node) => node.strings().map((name) => keptOutside('include', name, node.location)));
  },
  read(files) {
    const pipelines = files.yaml('bitbucket-pipelines.yml').get('pipelines');
    const pushes = commonSituations(wholeTextOf(pipelines), ['push']);
    const pushesTo = (glob: string) => pushes.filter(({ branch = '' }) => matchesBranch(branch, glob));
    const claimed = pipelines.get('branches').keys().flatMap(pushesTo);
    const section = (key: string, triggers: (glob: string) => readonly Trigger[]) =>
      pipelines
        .get(key)
        .entries()
        .flatMap(([glob, list]) => readPipeline(list, triggers(glob)));
    return [
      ...readPipeline(pipelines.get('default'), triggersOf(pushes.filter((push) => !claimed.includes(push)))),
      ...section('pull-requests', () => ['proposal']),
      ...section('branches', (glob) => triggersOf(pushesTo(glob))),
      ...section('tags', () => ['tag']),
      ...section('custom', () => ['manual']),
    ];
  },
};
