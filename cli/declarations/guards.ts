import type { Command } from 'commander';
import { addOutputFlags, addProjectFlags } from '../flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  Agents: `Claude Code, Codex, Gemini CLI and Copilot CLI are always shown, and any other when the repository has files
    for it. --verbose gives every reason. The exit code is 0 whatever the decisions are.`,
  Hooks: `A hook in shell, Python or JavaScript is followed with the call as its input, and never run: conditions,
    loops, functions, patterns, grep, simple jq, and then its exit status and the JSON that it prints. What cannot be
    known, such as the result of a test run, is tried both ways, and the decision stands if every way ends alike.
    Variables that the agent does not set count as empty, and the programs that the hook uses as installed.`,
};

export function declareGuards(program: Command): void {
  const command = program
    .command('guards')
    .description('show what stops each agent, and what does not')
    .argument('[action]', 'a command in quotes, or a path (default: the repository’s own dangers)')
    .option('--path <folder>', 'the repository (default: the current folder)')
    .option('--agent <id>', 'ask about this agent alone, such as claude-code or codex');
  addOutputFlags(command, ['stylish', 'json']);
  addProjectFlags(command).action(async (action, flags) =>
    (await import('../commands/guards.js')).runGuards(action, flags),
  );
  addNotes(command, NOTES);
}
