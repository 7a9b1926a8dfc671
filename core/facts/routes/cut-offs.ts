import type { InstructionFile } from '../../catalog/agents/types.js';
import { uniqueBy } from '../../collections.js';
import { ancestry, overlaps } from '../../paths.js';
import { TOO_LARGE } from '../../snapshot/snapshot.js';
import type { Reading } from './reading.js';
import type { CutOff } from './types.js';

const CODEX_BYTES = 32 * 1024;
const WINDSURF_CHARACTERS = 12_000;
const CLAUDE_BYTES = 4 * 1024 * 1024;

export function readCutOffs(reading: Reading): CutOff[] {
  const { facts, lens } = reading;
  const concerns = (agent: string) => (lens.agent ?? agent) === agent;
  const loadedBy = (agent: string) =>
    concerns(agent)
      ? facts.agents.instructions.filter((it) => it.agents.includes(agent) && overlaps(it.directory, lens.scope))
      : [];
  return [
    ...inCodex(reading, loadedBy('codex')),
    ...loadedBy('windsurf').flatMap((file) => inWindsurf(reading, file)),
    ...(concerns('claude-code') ? inClaude(reading) : []),
  ];
}

const isAgentFile = ({ kind }: InstructionFile): boolean => kind === 'entrypoint' || kind === 'nested';

/** Codex joins one file from each folder, from the root down to where it works, and drops the rest. */
function inCodex({ files }: Reading, loaded: readonly InstructionFile[]): CutOff[] {
  const configured = files.toml('.codex/config.toml').get('project_doc_max_bytes').value;
  const limit = typeof configured === 'number' ? configured : CODEX_BYTES;
  if (limit <= 0) return [];
  const byDirectory = new Map(loaded.filter(isAgentFile).map(({ directory, path }) => [directory, path]));
  const bytesOf = (path: string) => Buffer.from(files.text(path) ?? '');

  const cutOffs = [...byDirectory.keys()].flatMap((directory): CutOff[] => {
    const chain = ancestry(directory)
      .reverse()
      .flatMap((above) => byDirectory.get(above) ?? []);
    const size = chain.reduce((sum, path) => sum + bytesOf(path).length, 0);
    const last = bytesOf(chain.at(-1) ?? '');
    const room = limit - (size - last.length);
    // With no room at all, the cut lies in a file further up, which has its own entry.
    if (size <= limit || room < 0) return [];
    const path = files.resolve(chain.at(-1) ?? '') ?? '';
    const line = last.subarray(0, room).toString().split('\n').length;
    return [{ agent: 'Codex', location: { path, line }, files: chain, size, limit, unit: 'bytes' }];
  });
  return uniqueBy(cutOffs, ({ location }) => location.path);
}

function inWindsurf({ files }: Reading, { kind, path }: InstructionFile): CutOff[] {
  const characters = kind === 'rule' ? [...(files.text(path) ?? '')] : [];
  const limit = WINDSURF_CHARACTERS;
  if (characters.length <= limit) return [];
  const location = { path, line: characters.slice(0, limit).join('').split('\n').length };
  return [{ agent: 'Windsurf', location, files: [path], size: characters.length, limit, unit: 'characters' }];
}

function inClaude({ snapshot, files }: Reading): CutOff[] {
  // The snapshot gives up at the same size.
  const skipped = ['CLAUDE.md', '.claude/CLAUDE.md'].filter(
    (path) => files.isFile(path) && snapshot.read(path) === TOO_LARGE,
  );
  return skipped.map((path) => ({
    agent: 'Claude Code',
    location: { path, line: 1 },
    files: [path],
    limit: CLAUDE_BYTES,
    unit: 'bytes',
  }));
}
