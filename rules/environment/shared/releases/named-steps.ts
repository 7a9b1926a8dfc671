// The steps that release with a tool which the table does not know, as far as names tell.
import {
  baseName,
  type CiJob,
  type CiStep,
  hasWord,
  namesProduction,
  type Resolution,
  signsInToRegistry,
  type Trigger,
} from '../../../../core/unstable.js';
import { workOf } from './ci-gates.js';

export interface Followed {
  step: CiStep;
  resolution: Resolution;
}

const RELEASE_WORDS = ['publish', 'deploy', 'deployment', 'release', 'cd'];
const PREPARING_WORDS = [
  ...['build', 'prepare', 'bump', 'check', 'verify', 'validate', 'lint', 'draft', 'drafter', 'notes', 'changelog'],
  ...['notify', 'announce', 'comment', 'label', 'mark', 'results', 'report', 'smoke'],
];
const SHIPS_BY_NAME = [
  /(?<![a-z-])(?:publish|deploy|release)(?![a-z/])/,
  /[a-z\d]-(?:publish|deploy|release|upload)\b/,
  /\b(?:ssh|scp|rsync)\b/,
  /git push [^\n]{0,60}tags\b/,
];
/** The name of an environment or a build profile, as in `--profile release`. */
const RELEASE_AS_SETTING = / (?:-[ec]|--environment|--profile|--config(?:uration)?)[ =]release\b/gi;
const SHIPPING_STEP = /^(?:deploy|publish)\b|^(?:(?:prepare|create|make|run|cut) (?:a |the )?)?release$/i;
/** As a flag, such a word belongs to a command that does release. */
const ONLY_PREPARES = /(?<!-|generate-)(?:draft|changelog|notes)|release-(?:draft|notes)|-changelog/;
const GENERIC_NAMES = ['build', 'main', 'run', 'upload'];
const ON_PURPOSE: readonly Trigger[] = ['tag', 'release', 'manual'];

/** A workflow from elsewhere that is started on purpose has only the names to tell what it does. */
const isDelegated = ({ external, triggers }: CiJob): boolean =>
  external !== undefined && triggers.some((trigger) => ON_PURPOSE.includes(trigger)) && !triggers.includes('base-push');

function isNamedForRelease(job: CiJob): boolean {
  const own = job.name.split(' / ').at(-1) ?? '';
  const file = baseName(job.location.path);
  const name = isDelegated(job) ? `${own} ${file}` : GENERIC_NAMES.includes(own) ? file : own;
  const isNamed = hasWord(name, RELEASE_WORDS) && !hasWord(name.replace(/build.(?:and|&)/, ''), PREPARING_WORDS);
  return isNamed || namesProduction(job.environment?.name ?? '');
}

function shipsUnseen({ step, resolution: { runs, looseEnds } }: Followed, job: CiJob): boolean {
  const work = 'argv' in step.run ? (step.run.argv[0] ?? '') : workOf(step).replace(RELEASE_AS_SETTING, '');
  const isUnknown =
    runs.some(({ effects }) => effects.every((effect) => effect === 'run')) ||
    looseEnds.some(({ kind }) => kind === 'opaque');
  const rehearses = runs.some(({ effects }) => effects.includes('dry-run'));
  const isNamed = SHIPS_BY_NAME.some((sign) => sign.test(work)) || SHIPPING_STEP.test(step.name ?? '');
  return isUnknown && !rehearses && (isNamed || isDelegated(job)) && !ONLY_PREPARES.test(work);
}

/** A job releases when both it and a step are named for that, or when it signs in to a registry as a publisher. */
export function stepsNamedForRelease(job: CiJob, followed: readonly Followed[]): Followed[] {
  const named = !job.preMerge && isNamedForRelease(job) ? followed.filter((each) => shipsUnseen(each, job)) : [];
  return named.length > 0 ? named : followed.filter(({ step }) => signsInToRegistry(workOf(step)));
}
