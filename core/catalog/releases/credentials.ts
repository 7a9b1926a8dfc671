// How a release comes by its credentials. `work` is a step's script, or its call with its inputs.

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
const CREDENTIAL = /TOKEN|SECRET|PASSWORD|_KEY$/;
/** A credential that can ship something, where another might only report or read. */
const CAN_SHIP = [
  /PUBLISH|DEPLOY|RELEASE|PROD/,
  /PYPI|TWINE|CARGO_REGISTRY|CRATES|GEM_HOST|NUGET_API|^NPM_TOKEN$/,
  /^(?:CLOUDFLARE_API|VERCEL|NETLIFY_AUTH|FLY_API|HEROKU_API|AWS_SECRET)_/,
];
const DATA_STORE =
  /\b(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?|sqlserver):\/\/(?:[^\s/@]{0,200}@)?([\w.-]+)/;
const HOST_SETTING = /^(?:export )?(?:DB_|DATABASE_|PG|MYSQL_|REDIS_)HOST=["']?([\w.-]+)/;

export const canShipWith = (name: string): boolean => CREDENTIAL.test(name) && CAN_SHIP.some((kind) => kind.test(name));

export const isRegistrySecret = (name: string): boolean => REGISTRY_SECRET.test(name);

export const supportsTrustedPublishing = (tool: string): boolean =>
  TRUSTED_PUBLISHERS.some((name) => tool.startsWith(name));

export const signsInToRegistry = (work: string): boolean => REGISTRY_LOGIN.test(work);

export const signsWithToken = (work: string): boolean => work.includes('cosign');

/** Whether one of a job's steps trades its OIDC token for credentials that can ship. */
export function exchangesToken(works: readonly string[]): boolean {
  const signsOnAzure = works.some((work) => AZURE_SIGNING.test(work));
  const isForSigning = (work: string) => signsOnAzure && /^azure\/login/i.test(work);
  return works.some((work) => signsInToRegistry(work) || (TOKEN_EXCHANGE.test(work) && !isForSigning(work)));
}

/** The host that a connection string or a setting points a data store at. */
export const dataStoreHostIn = (text: string): string | undefined =>
  DATA_STORE.exec(text)?.[1] ?? HOST_SETTING.exec(text)?.[1];
