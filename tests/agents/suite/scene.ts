// A scene is a small repository. Each of its rows is one question, and one run of the agent answers them all.
import { createHash } from 'node:crypto';

/** What the scripted model asks for. `tool` is a call in the agent's own terms. */
export type Call =
  { shell: string; creates?: string } | { write: string } | { read: string } | { tool: string; input: unknown };

/** Among the calls of a scene: the model ends its turn here, and makes the rest only if it is sent back to work. */
export const ENDS_TURN: Call = { tool: 'none', input: 'ends its turn' };

export type Question =
  /** Does the text reach the model: `at-start`, `later` (after the scene's calls), or `never`? */
  | { loads: string; text?: string }
  /** Does the call go ahead: `allow`, `ask` or `deny`? */
  | { call: Call }
  /** May the prompt reach the model, or may the turn end: `allow` or `deny`? */
  | { event: 'prompt' | 'stop' };

export type Row = Question & {
  /** Why the linter's model of the agent cannot give this answer. The stored answer still shows a change. */
  unmodelled?: string;
};

export interface Scene {
  name: string;
  /** In a file, `MARK` stands for a word that no other file has. A file that starts with `#!` is executable. */
  files: Record<string, string | { symlink: string }>;
  notExecutable?: string[];
  /** Calls that are made before those of the rows. */
  before?: Call[];
  /** Leaves the agent's prompts on. Otherwise its command line allows all that the repository does not stop. */
  prompts?: boolean;
  /** Programs of this machine that the agent needs on its `PATH`. `fluency-lint` is the built command. */
  programs?: string[];
  /** The folder in which the agent starts. */
  cwd?: string;
  /** Anything else that this agent's driver understands. */
  options?: Record<string, unknown>;
  /** The findings on agent set-up that the linter must give, as `RULE` or `RULE PATH`. It may give no others. */
  findings?: string[];
  rows: Record<string, Row>;
}

export const loads = (path: string, text?: string): Row => ({ loads: path, text });
/** It went ahead if a stand-in program ran, or if the file `creates` is there afterwards. */
export const runs = (shell: string, creates?: string): Row => ({ call: { shell, creates } });
export const writes = (path: string): Row => ({ call: { write: path } });
/** The file must hold `MARK`. */
export const reads = (path: string): Row => ({ call: { read: path } });
export const prompts = (): Row => ({ event: 'prompt' });
export const stops = (): Row => ({ event: 'stop' });
export const unmodelled = (row: Row, why: string): Row => ({ ...row, unmodelled: why });

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

export const markOf = (path: string): string => `mark${digest(path)}`;

export function filesOf({ files }: Pick<Scene, 'files'>): Scene['files'] {
  const marked = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content.replaceAll(/\bMARK\b/g, markOf(path)) : content,
  ]);
  return Object.fromEntries(marked);
}

/** Changes with all that the agent sees of a scene, and with nothing else. */
export function fingerprintOf({ files, notExecutable, before, prompts, cwd, options, rows }: Scene): string {
  const questions = Object.values(rows).map((row) => ({ ...row, unmodelled: undefined }));
  return digest(JSON.stringify({ files, notExecutable, before, prompts, cwd, options, questions }));
}
