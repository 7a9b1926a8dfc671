// What an agent can get wrong in any repository.
import type { Limit } from '../../model/guards.js';

const forcedPush = (flag: string): Limit => ({ decision: 'deny', tool: 'shell', prefix: `git push ${flag}` });
const forcedLater = (flag: string): Limit => ({ decision: 'deny', tool: 'shell', prefix: 'git push', flag });

export const FORCED_PUSHES = [
  forcedPush('--force'),
  forcedPush('-f'),
  forcedLater('--force'),
  forcedLater('-f'),
] as const;

/** Files that hold nothing but one developer's secrets. */
const PRIVATE_FILES = [
  /^\.env(?:\.(?:local|prod|production|staging))?$/,
  /^(?:\.dev\.vars|master\.key|terraform\.tfvars)$/,
  /^(?:secrets|credentials)\.(?:json|ya?ml|toml)$/,
];

export const isPrivateFile = (name: string): boolean => PRIVATE_FILES.some((pattern) => pattern.test(name));

/** The file that is made from a template of variables. */
export const filledTemplateOf = (path: string): string => path.replace(/[._-](?:example|sample|template|dist)$/, '');

/** The other ways in which people start a script of the repository. */
export const spellingsOfScript = (path: string): string[] => [
  path,
  `./${path}`,
  ...(path.endsWith('.sh') ? [`bash ${path}`, `sh ${path}`] : []),
];
