import { aider } from './aider.js';
import { augment } from './augment.js';
import { claudeCode } from './claude-code/agent.js';
import { cline } from './cline.js';
import { codex } from './codex/agent.js';
import { copilot } from './copilot/agent.js';
import { cursor } from './cursor.js';
import { geminiCli } from './gemini-cli/agent.js';
import { kiro } from './kiro.js';
import { opencode } from './opencode.js';
import { OTHER_AGENTS } from './others.js';
import { qoder } from './qoder.js';
import type { AgentDefinition } from './types.js';
import { windsurf } from './windsurf.js';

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
