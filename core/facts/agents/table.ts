import { aider } from './definitions/aider.js';
import { augment } from './definitions/augment.js';
import { claudeCode } from './definitions/claude-code.js';
import { cline } from './definitions/cline.js';
import { codex } from './definitions/codex.js';
import { copilot } from './definitions/copilot.js';
import { cursor } from './definitions/cursor.js';
import { geminiCli } from './definitions/gemini-cli.js';
import { kiro } from './definitions/kiro.js';
import { opencode } from './definitions/opencode.js';
import { OTHER_AGENTS } from './definitions/others.js';
import { qoder } from './definitions/qoder.js';
import { windsurf } from './definitions/windsurf.js';
import type { AgentDefinition } from './types.js';

export const AGENTS: readonly AgentDefinition[] = [
  claudeCode,
  codex,
  cursor,
  copilot,
  geminiCli,
  qoder,
  windsurf,
  cline,
  opencode,
  kiro,
  aider,
  augment,
  ...OTHER_AGENTS,
];
