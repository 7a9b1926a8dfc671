import {
  type CiJob,
  type CiStep,
  type CiSystem,
  conditionMeans,
  exchangesToken,
  isRegistrySecret,
  listOf,
  opensReleaseRequest,
  signsWithToken,
  supportsTrustedPublishing,
  TESTS_VERSION,
  type ToolRun,
  type Trigger,
  VERSION_FILE,
} from '../../../../core/unstable.js';
import { gate } from './gates.js';
import type { ReleaseGate } from './types.js';

const DELIBERATE = new Map<Trigger, string>([
  ['tag', 'a tag'],
  ['release', 'a published release'],
  ['manual', 'a manual trigger'],
  ['other', 'a special branch or event'],
]);

const ONLY_PRINTS = /^[ \t]*(?:#|echo |printf ).*/gm;

/** What a step does, less its comments and messages. */
export const workOf = ({ run }: CiStep): string =>
  'text' in run ? run.text.replace(ONLY_PRINTS, '') : run.argv.join(' ');

const refusesPublishedVersion = ({ run }: CiStep): boolean =>
  'text' in run && /already (?:been )?(?:published|released)/i.test(run.text) && run.text.includes('exit 1');

function trustedPublishing(job: CiJob, step: CiStep, run: ToolRun | undefined, system?: CiSystem): boolean {
  const works = job.steps.map(workOf);
  // A token that names its audience is there to be used.
  if (!system?.grantsOpenTokens) return !works.some(signsWithToken);
  if (exchangesToken(works)) return true;
  const given = Object.entries(step.run.env ?? {}).flatMap(([name, value]) => (value === '' ? [] : name));
  const holdsToken = [...job.secrets, ...given].some(isRegistrySecret);
  const isGivenPassword = workOf(step).includes(' --password=$');
  return (
    (run ? supportsTrustedPublishing(run.tool) : workOf(step).includes('publish')) && !holdsToken && !isGivenPassword
  );
}

/** The gates that the pipeline puts before a step. */
export function jobGates(
  job: CiJob,
  step: CiStep,
  run: ToolRun | undefined,
  triggers: readonly Trigger[],
  system?: CiSystem,
): ReleaseGate[] {
  const { environment, approval, oidc, route, location } = job;
  const gates: ReleaseGate[] = [];
  const occasions = triggers.flatMap((trigger) => DELIBERATE.get(trigger) ?? []);
  if (occasions.length > 0 && !triggers.includes('base-push') && !triggers.includes('proposal')) {
    gates.push(gate('trigger', `is made only in CI, on ${listOf(occasions).replace(' and ', ' or ')}`, location));
  }
  const request = job.steps.find((other) => opensReleaseRequest(workOf(other)));
  if (request) gates.push(gate('release-request', 'goes through a release request', request.run.location));
  const conditions = `${job.condition} ${step.condition}`;
  const watchesVersion =
    route?.paths.length && route.paths.every((glob) => VERSION_FILE.test(glob) || glob.startsWith('.'));
  const decidesItself = run?.conditional && TESTS_VERSION.test(workOf(step));
  if (conditionMeans('release-due', conditions, system) || watchesVersion || decidesItself) {
    gates.push(gate('version-check', 'runs only when a release is due', step.condition ? step.run.location : location));
  }
  const refusal = job.steps.slice(0, job.steps.indexOf(step)).find(refusesPublishedVersion);
  if (refusal) gates.push(gate('version-check', 'checks the version or the tag first', refusal.run.location));
  if (environment) {
    const name = environment.name.includes('$') ? 'a deployment environment' : `the environment "${environment.name}"`;
    gates.push(gate('environment', `runs in ${name}`, environment.location));
  }
  if (approval) gates.push(gate('approval', 'waits for a manual approval', approval));
  if (oidc && trustedPublishing(job, step, run, system))
    gates.push(gate('trusted-publishing', 'gets its credentials through OIDC', oidc));
  return gates;
}
