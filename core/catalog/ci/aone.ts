import { unique } from '../../collections.js';
import { interpolate, placeholder } from '../../syntax/ci-expression.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Step } from '../runners/types.js';
import {
  declaredCall,
  firstOf,
  flagsOf,
  maskAt,
  scriptsOf,
  stepOf,
  stringNodesOf,
  wholeTextOf,
  yamlFilesIn,
} from './jobs.js';
import { commonSituations, passesBranchFilter } from './situations.js';
import type { CiJobDraft, CiReader, Trigger } from './types.js';

const COMMAND_KEYS = ['run', 'script', 'command', 'commands'];

/** The format has no public definition, so a pipeline counts as pre-merge only when its file says so. */
function triggersOf(pipeline: DataNode): Trigger[] {
  const on = firstOf(pipeline.get('triggers'), pipeline.get('on'));
  if (!on) return ['other'];
  const events = on.keys().length > 0 ? on.keys() : on.strings();
  const branches = on.get('push', 'branches').strings();
  const hasTags = on.get('push', 'tags').exists;
  const pushes =
    events.includes('push') && (branches.length > 0 || !hasTags) ? commonSituations(wholeTextOf(on), ['push']) : [];
  const triggers = pushes
    .filter(({ branch = '' }) => passesBranchFilter(branch, branches))
    .map(({ trigger }) => trigger);
  if (events.some((event) => /^(?:merge|pull)_request/.test(event))) triggers.push('proposal');
  if (hasTags) triggers.push('tag');
  return triggers.length > 0 ? unique(triggers) : ['other'];
}

/** Commands at any depth, since stages, jobs and steps nest in several ways. */
function runsIn(node: DataNode): Step[] {
  const ignored = node.get('continue-on-error');
  const lines = COMMAND_KEYS.flatMap((key) => stringNodesOf(node.get(key)));
  const scripts = scriptsOf(lines).map((each) => ({ ...each, text: interpolate(each.text, '${{', '}}', placeholder) }));
  const calls = node
    .get('uses')
    .strings()
    .map((name) => declaredCall(name, node.location, flagsOf(node.get('inputs'))));
  const children = Array.isArray(node.value) ? node.items() : node.entries().map(([, child]) => child);
  const runs = [...scripts, ...calls, ...children.flatMap(runsIn)];
  return ignored.value === true ? runs.map((run) => ({ ...run, mask: maskAt(ignored, 'continue-on-error') })) : runs;
}

function readPipeline(pipeline: DataNode): CiJobDraft[] {
  const triggers = triggersOf(pipeline);
  const named = pipeline.get('jobs').entries();
  const jobs = named.length > 0 ? named : [[pipeline.get('name').string() ?? pipeline.path, pipeline] as const];
  return jobs.flatMap(([name, job]) => {
    const steps = runsIn(job).map((run) => stepOf(run, triggers));
    return steps.length > 0 ? [{ name, location: job.location, triggers, steps }] : [];
  });
}

export const aoneCi: CiReader = {
  id: 'aone-ci',
  title: 'Aone CI',
  files: ['.aoneci'],
  byPattern: true,
  read: (files) => yamlFilesIn(files, '.aoneci').flatMap((path) => readPipeline(files.yaml(path))),
};
