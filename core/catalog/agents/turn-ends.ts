// Apart from the table of agents, since a hook must answer before the rest of the catalog could load.
import { turnEnd as claudeCode } from './claude-code/turn-end.js';
import { turnEnd as codex } from './codex/turn-end.js';
import { turnEnd as copilot } from './copilot/turn-end.js';
import type { TurnEndDialect } from './formats/turn-end.js';
import { turnEnd as geminiCli } from './gemini-cli/turn-end.js';

/** The others took over the fields of the last, so it is asked last. */
export const TURN_ENDS: readonly TurnEndDialect[] = [geminiCli, codex, copilot, claudeCode];
