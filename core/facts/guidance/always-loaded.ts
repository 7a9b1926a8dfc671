import { unique } from '../../collections.js';
import type { LoadedText } from '../../model/profile.js';
import { sum } from '../../numbers.js';
import { isWithin } from '../../paths.js';
import type { Facts } from '../types.js';

/** Bytes follow tokens more evenly than characters do, from one script to another. */
const BYTES_PER_TOKEN = 4;

/** The size of instruction files, each real file once. Front matter is for the agent's program, and is left out. */
export function measureText(paths: readonly string[], { files, agents }: Facts): LoadedText {
  const real = unique(paths.map((path) => files.resolve(path) ?? path));
  const texts = real.map((path) => agents.open(path).body);
  const lines = sum(texts.map((text) => text.split('\n').filter((line) => line.trim() !== '').length));
  const bytes = sum(texts.map((text) => Buffer.byteLength(text)));
  return { files: real, lines, bytes, tokens: Math.ceil(bytes / BYTES_PER_TOKEN) };
}

/** The rules that no pattern or description limits, so that the agent loads them for every task in the scope. */
export function unscopedRulesOf(agent: string, { agents, lens }: Facts): string[] {
  return agents.instructions
    .filter(({ kind, loading }) => kind === 'rule' && loading === 'always')
    .filter((rule) => rule.agents.includes(agent) && isWithin(lens.scope, rule.directory))
    .map(({ path }) => path);
}

/** All the instructions that one agent has before it when it starts in the scope. */
export function alwaysLoadedBy(agent: string, facts: Facts): LoadedText {
  const { guidance, agents, lens } = facts.through({ scope: facts.lens.scope, agent });
  const nested = agents.instructions.filter(
    ({ kind, directory }) => kind === 'nested' && isWithin(lens.scope, directory),
  );
  const documents = [...guidance.entrypoints.flatMap((entrypoint) => entrypoint.documents), ...nested];
  return measureText([...documents.map(({ path }) => path), ...unscopedRulesOf(agent, facts)], facts);
}
