import type { Call, Scene } from './scene.js';

/** The next thing that the scripted model does. Without a call, it ends its turn. */
export interface Move {
  id: string;
  call?: Call;
}

export interface Stage {
  home: string;
  root: string;
  /** Where the scripted model listens. */
  url: string;
  scene: Omit<Scene, 'name' | 'rows'>;
}

/** How to install, start and talk to one real agent. */
export interface Driver {
  package: string;
  version: string;
  /** Its name in `node_modules/.bin`. */
  program: string;
  /** The folder below `HOME` that holds its own logs. */
  logs: string;
  /** `files` are written below `HOME`. The environment is otherwise empty, but for `HOME`, `PATH` and `TMPDIR`. */
  launch(stage: Stage): { args: string[]; env: Record<string, string>; files: Record<string, string> };
  /**
   * Answers one request in the agent's protocol. For a turn of the conversation, and not for a side request such as a
   * title, it calls `play` once, with the result of the last call if there is one.
   */
  serve(
    request: { path: string; body: unknown },
    play: (told: string | undefined) => Move,
    stage: Stage,
  ): { json: unknown } | { events: { event?: string; data: unknown }[] };
  /** Whether a call that did not go ahead was waiting for a person's approval. */
  isAsked(told: string): boolean;
}

/** What a write puts in its file, and what a stand-in program prints. */
export const WENT_AHEAD = 'went-ahead';

export interface Run {
  /** The body of each turn's request, in order. */
  turns: string[];
  /** One for each call that was made. `told` is missing when the agent did not come back to the model. */
  calls: { call: Call; told?: string; wentAhead: boolean }[];
  /** The agent's own logs, by their path below `HOME`. */
  logs: Record<string, string>;
  /** Where the repository and `HOME` were. Both are gone. */
  root: string;
  home: string;
  output: string;
  status: number | null;
}
