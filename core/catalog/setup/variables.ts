// Variables that nobody has to set.

export const SYSTEM_VARIABLE = /^(?:CI|HOME|PATH|USER|PWD|SHELL|TMPDIR|HOSTNAME|LANG|APPDATA)$/;
export const PLATFORM_VARIABLE = /^(?:VERCEL|KUBERNETES|LAMBDA|AWS_LAMBDA|XDG)_/;
/** Reporting works without its credentials. */
export const REPORTING_VARIABLE = /SENTRY|POSTHOG|ANALYTICS|TELEMETRY|DATADOG|OTEL|CODECOV|PUBLIC/;

/** Variables in which hosts, registries and CI systems hand out credentials. */
export const TOKEN_NAME =
  /TOKEN$|_PAT$|^GITLAB_.*_KEY$|^CI_(?:JOB_JWT|REGISTRY_PASSWORD|DEPLOY_PASSWORD|REPOSITORY_URL)/i;

/** CI turns watch modes off, and npx must not fetch a tool that is missing. */
export const UNATTENDED = { CI: 'true', npm_config_yes: 'false' };
