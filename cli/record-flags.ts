import type { Command } from 'commander';
import { collect } from './flags.js';

export interface RecordFlags {
  github?: boolean;
  junit?: string[];
  transcripts?: string[];
  run?: boolean;
  evidence?: string[];
  saveEvidence?: string;
}

export function addRecordFlags(command: Command): Command {
  return command
    .option('--github', 'ask GitHub for branch rules, merged requests and deployments')
    .option('--junit <glob>', 'read test reports', collect)
    .option('--transcripts <path>', 'read the logs of Claude Code, Codex or Gemini CLI in a file or folder', collect)
    .option('--run', 'execute the repository’s quick validation commands')
    .option('--evidence <file>', 'read attested or saved records', collect)
    .option('--save-evidence <file>', 'write the records that were read, for --evidence');
}
