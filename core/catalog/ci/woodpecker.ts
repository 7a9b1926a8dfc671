// Woodpecker is a fork of Drone, and their files still agree on what is read here.

import { DataNode } from '../../syntax/data/data-node.js';
import { parseYaml } from '../../syntax/data/yaml.js';
import type { Files } from '../../syntax/files.js';
import {
  afterFailure,
  declaredCall,
  filterAt,
  firstOf,
  flagsOf,
  maskAt,
  routeOf,
  scriptsOf,
  startsBehind,
  stepOf,
  stringNodesOf,
  variablesOf,
  wholeTextOf,
  yamlFilesIn,
} from './jobs.js';
import { commonSituations, passesBranchFilter, type Situation, triggersOf } from './situations.js';
import type { CiJobDraft, CiReader, StartFilter } from './types.js';

const DRONE_PROGRAMS = ['.drone.jsonnet', '.drone.star'];

const EVENT_NAMES = new Map([
  ['push', ['push']],
  ['request', ['pull_request']],
  ['tag', ['tag', 'release']],
  ['manual', ['manual', 'promote', 'deployment']],
  ['schedule', ['cron']],
]);

const included = (filter: DataNode): string[] => (filter.keys().length > 0 ? filter.get('include') : filter).strings();

function passes(when: DataNode, { event, branch, base }: Situation): boolean {
  const names = EVENT_NAMES.get(event) ?? [];
  // The branch of a pull request is the one that it targets.
  const target = event === 'request' ? base : branch;
  const allows = (filter: DataNode, name: string) =>
    passesBranchFilter(name, included(filter), filter.get('exclude').strings());
  const matches = (entry: DataNode) =>
    names.some((name) => allows(entry.get('event'), name)) &&
    (target === undefined || allows(entry.get('branch'), target));
  return !when.value || when.items().some(matches);
}

/** Of several entries any one lets the step in, so only a lone entry decides. */
function filtersOf(when: DataNode): StartFilter[] {
  const [entry, other] = when.items();
  if (!entry || other) return [];
  const [branch, path] = [entry.get('branch'), entry.get('path')];
  return [...filterAt('branches', branch, included(branch)), ...filterAt('paths', path, included(path))];
}

function maskOf(step: DataNode): CiJobDraft['mask'] {
  const failure = step.get('failure');
  if (failure.value === 'ignore') return maskAt(failure, 'failure: ignore');
  const entries = step.get('when').items();
  const isLate = entries.length > 0 && entries.every((entry) => entry.get('status').strings().join() === 'failure');
  return isLate ? afterFailure(step.get('when'), 'status: failure') : undefined;
}

function readPipeline(pipeline: DataNode): CiJobDraft[] {
  const gate = firstOf(pipeline.get('trigger')) ?? pipeline.get('when');
  const started = commonSituations(wholeTextOf(pipeline), [...EVENT_NAMES.keys()]).filter((each) => passes(gate, each));
  const list = firstOf(pipeline.get('steps')) ?? pipeline.get('pipeline');
  const steps = Array.isArray(list.value)
    ? list.items().map((step) => [step.get('name').string() ?? 'step', step] as const)
    : list.entries();
  return steps.map(([name, step]) => {
    const when = step.get('when');
    const triggers = triggersOf(started.filter((each) => passes(when, each)));
    const scripts = scriptsOf(stringNodesOf(step.get('commands')), { env: variablesOf(step.get('environment')) });
    const image = step.get('image').string()?.replace(/:.*/, '') ?? name;
    const runs = scripts.length > 0 ? scripts : [declaredCall(image, step.location, flagsOf(step.get('settings')))];
    const path = firstOf(...[...when.items(), ...gate.items()].map((entry) => entry.get('path')));
    return {
      name,
      location: step.location,
      triggers,
      steps: runs.map((run) => stepOf(run, triggers)),
      mask: maskOf(step),
      starts: startsBehind(triggers, filtersOf(gate), filtersOf(when)),
      route: path && routeOf(path.location, included(path), path.get('exclude').strings()),
    };
  });
}

export const woodpecker: CiReader = {
  id: 'woodpecker',
  title: 'Woodpecker',
  files: ['.woodpecker', '.woodpecker.yml', '.woodpecker.yaml'],
  borrows: 'plugin',
  checkoutVariables: ['CI_WORKSPACE'],
  read(files) {
    const paths = ['.woodpecker.yml', '.woodpecker.yaml', ...yamlFilesIn(files, '.woodpecker')];
    return paths.flatMap((path) => readPipeline(files.yaml(path)));
  },
};

export const drone: CiReader = {
  id: 'drone',
  title: 'Drone',
  files: ['.drone.yml', ...DRONE_PROGRAMS],
  borrows: 'plugin',
  checkoutVariables: ['DRONE_WORKSPACE'],
  unread: (files) =>
    DRONE_PROGRAMS.filter(files.isFile).map((path) => ({
      kind: 'pipeline',
      name: path,
      reason: `${path} is a program that makes the pipeline.`,
      location: { path, line: 1 },
    })),
  read: (files) => documentsOf(files, '.drone.yml').flatMap((pipeline) => readPipeline(pipeline)),
};

/** Drone keeps each pipeline, secret and signature in a document of its own. */
function documentsOf(files: Files, path: string): DataNode[] {
  if (!files.yaml(path).exists) return [];
  let line = 1;
  return (files.text(path) ?? '').split(/^(?=---$)/m).map((text) => {
    const document = new DataNode(path, parseYaml(text, line));
    line += text.split('\n').length - 1;
    return document;
  });
}
