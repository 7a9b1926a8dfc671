import { hostAfter } from '../support.js';
import type { RegistrySetting } from '../types.js';

const LOGIN = /^\/\/([^/\s]{1,200})\/\S{0,200}=\$\{(\w+)/gm;
const publicHost = /^registry\.(?:npmjs|yarnpkg)\.[a-z]+$/;

export const REGISTRIES: readonly RegistrySetting[] = [
  {
    files: ['.npmrc'],
    pattern: hostAfter(String.raw`^(?:@[\w.-]{1,80}:)?registry ?= ?`),
    publicHost,
    tokenFor: (host, text) => [...text.matchAll(LOGIN)].findLast((login) => login[1] === host)?.[2],
    prefixFor(host, text) {
      const line = text.split('\n').find((each) => each.includes('registry') && each.includes(`//${host}`)) ?? '';
      return line.startsWith('@') ? `${line.split(':')[0]}/` : '';
    },
  },
  { files: ['.yarnrc.yml'], pattern: hostAfter('npmRegistryServer: '), publicHost },
];
