import type { CiJob, CiStep, Trigger } from '../../catalog/ci/types.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { listOf } from '../../text.js';
import { gate } from './gates.js';
import { isOneOf } from './targets.js';
import type { ReleaseGate } from './types.js';

const DELIBERATE = new Map<Trigger, string>([
  ['tag', 'a tag'],
  ['release', 'a published release'],
  ['manual', 'a manual trigger'],
  ['other', 'a special branch or event'],
]);

/** Registries that accept an OIDC token directly. */
const TRUSTED_PUBLISHERS = [
  ...['npm', 'pnpm', 'yarn', 'bun', 'lerna', 'changeset', 'semantic-release', 'nx', 'js-devtools/', 'deno', 'jsr'],
  ...['uv', 'pdm', 'twine', 'maturin', 'pypa/', 'dart', 'flutter', 'rubygems/', 'release-plz'],
];
const REGISTRY_SECRET =
  /^(?!GITHUB_|GH_)\w{0,40}(?:NPM|NODE_AUTH|PYPI|TWINE|CRATES|CARGO|NUGET|GEM)\w{0,20}(?:TOKEN|KEY|PASSWORD)/i;
/** Steps that trade the token for a registry's key, which is good for nothing but publishing. */
const REGISTRY_LOGIN = /^\S{0,40}(?:nuget\/login|crates-io-auth|configure-rubygems)/i;
/** Steps that trade it for other credentials. */
const TOKEN_EXCHANGE =
  /configure-aws-credentials|google-github-actions\/auth|azure\/login|vault-action|(?<!certificate-)\boidc\b/i;
const AZURE_SIGNING = /(?:trusted|artifact)-signing|azuresigntool/i;
const ONLY_PRINTS = /^[ \t]*(?:#|echo |printf ).*/gm;

const RELEASE_REQUEST = /release-please|changesets\/action|release-plz/;
/** What a condition reads when it asks whether a release is due. */
const RELEASE_SIGNS = [
  /outputs\.[\w-]{0,30}(?:version|release|publish|tag|exists)/i,
  /(?:version|release|tag)[\w-]{0,30}\.outputs/i,
  /(?<!!)(?:startsWith|contains)\([\w.]{0,60}commit\.message|COMMIT_(?:MESSAGE|TITLE) =~/,
];
const TESTS_VERSION = /\bif [^\n]{0,120}(?:version|git describe|git tag|npm view)/i;
const VERSION_FILE =
  /(?:^|\/)(?:_*version_*(?:\.\w+)?|changelog(?:\.md)?|package\.json|cargo\.toml|pyproject\.toml|chart\.yaml)$/i;

/** What a step does, less its comments and messages. */
export const workOf = ({ run }: CiStep): string =>
  'text' in run ? run.text.replace(ONLY_PRINTS, '') : run.argv.join(' ');

export const isRegistryLogin = (step: CiStep): boolean => REGISTRY_LOGIN.test(workOf(step));

const refusesPublishedVersion = ({ run }: CiStep): boolean =>
  'text' in run && /already (?:been )?(?:published|released)/i.test(run.text) && run.text.includes('exit 1');

function exchangesToken({ steps }: CiJob): boolean {
  const signsOnAzure = steps.some((step) => AZURE_SIGNING.test(workOf(step)));
  const isForSigning = (step: CiStep) => signsOnAzure && /^azure\/login/i.test(workOf(step));
  return steps.some((step) => isRegistryLogin(step) || (TOKEN_EXCHANGE.test(workOf(step)) && !isForSigning(step)));
}

function trustedPublishing(job: CiJob, step: CiStep, run: ToolRun | undefined): boolean {
  // Other systems grant a token to the one job that asks, with an audience.
  if (!job.system.endsWith('-actions')) return !job.steps.some((other) => workOf(other).includes('cosign'));
  if (exchangesToken(job)) return true;
  const given = Object.entries(step.run.env ?? {}).flatMap(([name, value]) => (value === '' ? [] : name));
  const holdsToken = [...job.secrets, ...given].some((name) => REGISTRY_SECRET.test(name));
  const isGivenPassword = workOf(step).includes(' --password=$');
  return (run ? isOneOf(run, TRUSTED_PUBLISHERS) : workOf(step).includes('publish')) && !holdsToken && !isGivenPassword;
}

/** The gates that the pipeline puts before a step. */
export function jobGates(
  job: CiJob,
  step: CiStep,
  run: ToolRun | undefined,
  triggers: readonly Trigger[],
): ReleaseGate[] {
  const { environment, approval, oidc, route, location } = job;
  const gates: ReleaseGate[] = [];
  const occasions = triggers.flatMap((trigger) => DELIBERATE.get(trigger) ?? []);
  if (occasions.length > 0 && !triggers.includes('base-push') && !triggers.includes('proposal')) {
    gates.push(gate('trigger', `is made only in CI, on ${listOf(occasions).replace(' and ', ' or ')}`, location));
  }
  const request = job.steps.find((other) => RELEASE_REQUEST.test(workOf(other)));
  if (request) gates.push(gate('release-request', 'goes through a release request', request.run.location));
  const conditions = `${job.condition} ${step.condition}`;
  const watchesVersion =
    route?.paths.length && route.paths.every((glob) => VERSION_FILE.test(glob) || glob.startsWith('.'));
  const decidesItself = run?.conditional && TESTS_VERSION.test(workOf(step));
  if (RELEASE_SIGNS.some((sign) => sign.test(conditions)) || watchesVersion || decidesItself) {
    gates.push(gate('version-check', 'runs only when a release is due', step.condition ? step.run.location : location));
  }
  const refusal = job.steps.slice(0, job.steps.indexOf(step)).find(refusesPublishedVersion);
  if (refusal) gates.push(gate('version-check', 'checks the version or the tag first', refusal.run.location));
  if (environment) {
    const name = environment.name.includes('$') ? 'a deployment environment' : `the environment "${environment.name}"`;
    gates.push(gate('environment', `runs in ${name}`, environment.location));
  }
  if (approval) gates.push(gate('approval', 'waits for a manual approval', approval));
  if (oidc && trustedPublishing(job, step, run))
    gates.push(gate('trusted-publishing', 'gets its credentials through OIDC', oidc));
  return gates;
}
