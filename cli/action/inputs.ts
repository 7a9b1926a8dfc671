import { messageOf, UsageError } from '../../core/errors.js';
import type { SourceOptions } from '../../core/snapshot/sources/library.js';
import { wordsOf } from '../../core/text.js';
import type { DiffGate } from '../../features/diff/gate.js';
import { ladderLevel, numberBetween } from '../flags.js';
import type { Environment } from './runner.js';

export interface Inputs extends DiffGate {
  token?: string;
  comment: boolean;
  baseRef?: string;
  path?: string;
  config?: string;
  sarifFile?: string;
  packs: string[];
  sources?: string[];
  fetch?: boolean;
  login?: SourceOptions['login'];
}

export function readInputs(env: Environment): Inputs {
  const text = (name: string) => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;

  function parsed<T>(name: string, parse: (value: string) => T): T | undefined {
    const value = text(name);
    try {
      return value === undefined ? undefined : parse(value);
    } catch (error) {
      throw new UsageError(`The input ${name} is "${value}". ${messageOf(error)}`);
    }
  }

  const isMarked = Boolean(text('agents-badge-token') ?? env.AGENTS_BADGE_TOKEN?.trim());
  const [token, server] = [text('github-token'), env.GITHUB_SERVER_URL];
  return {
    token,
    sources: text('sources')?.split(/\s*\n\s*/),
    fetch: parsed('fetch', trueOrFalse),
    login: token && server ? { server, credentials: `x-access-token:${token}` } : undefined,
    comment: parsed('comment', trueOrFalse) ?? isMarked,
    baseRef: parsed('base-ref', refName),
    path: text('path'),
    config: text('config'),
    sarifFile: text('sarif-file'),
    packs: wordsOf(text('packs')),
    minScore: parsed('min-score', numberBetween(0, 100)),
    minLevel: parsed('min-level', ladderLevel),
    maxDrop: parsed('max-drop', numberBetween(0, 100)),
  };
}

function trueOrFalse(value: string): boolean {
  if (!/^(?:true|false)$/i.test(value)) throw new Error('It must be true or false.');
  return value.toLowerCase() === 'true';
}

/** It is handed to `git fetch`, which must not take it for an option or for a ref to write. */
function refName(value: string): string {
  if (/^[-+^]|[\s:*]/.test(value)) throw new Error('It must name a branch, a tag or a commit.');
  return value;
}
