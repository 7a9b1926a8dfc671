// The words by which a script, a task or a test says what it checks.
import { list } from './rows.js';

export const GENERATING_WORDS = list(
  'gen, generate, generated, regen, regenerate, codegen, autogen, bindgen, protogen',
);

export const CHECKING_WORDS =
  list(`check, checks, checker, lint, linter, validate, validator, verify, drift, audit, enforce,
  forbid, ban`);
/** Checks of the machine, of a release or of a request, which enforce no rule on the code. */
export const OTHER_SUBJECTS =
  list(`env, environment, prerequisites, prereqs, requirements, installed, install, setup, doctor,
  health, port, ports, connection, ready, release, tag, published, deploy, deployment, pr, title, description, label,
  labels, commit, msg, branch, signature, checksum, sha256, updates, upgrade, coverage, size, smoke, e2e, status, token,
  permissions, auth, toolchain, deployments, registry, issue, issues, runtime, cluster, regression, eval, evals, benchmark, bench`);
export const STANDARD_SUBJECTS =
  list(`license, licenses, licence, licences, copyright, header, headers, spelling, format, fmt,
  formatting, whitespace, lock, lockfile, tidy, links, style`);
export const DRIFT_SUBJECTS = [...GENERATING_WORDS, ...list('drift, sync, fresh, stale, schema, openapi')];

export const NAMED_FOR_ARCHITECTURE = new RegExp(
  list(`arch(?!iv), boundar, layer, convention, modular, konsist, imports, drift, up.?to.?date, in.?sync, fresh,
    generated, codegen, tidy, public.?api, api.?(?:approval|surface)`).join('|'),
  'i',
);
