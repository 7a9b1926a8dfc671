import type { Command } from 'commander';
import { addProjectFlags } from '../flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  'What it reports': `Warnings and errors that HEAD does not have, staged or not. The baseline and suppression comments
    apply. Levels, notes, unused comments, symbols that an earlier commit removed, undeclared-requirement and
    unrun-tests are left to a scan.`,
  'Which rules run': `None, when the work touched only source and assets that no task, workflow or setting names. Those
    on paths and symbols, when source that a document names is gone or lost a name that a document gives. Those on test
    filters and empty checks, for tests. Those of the context map, for documents. All, for anything else. A pack’s
    rules, and notes that you raised to warnings, run whenever any rule does.`,
  'It blocks once': `A turn that a hook has held is never held again, and a session hears of each finding once, unless
    all was well in between. For that, the hook keeps empty files in the system’s temporary folder. It writes nothing in
    the repository.`,
  'When it fails': `It always exits 0, even for bad usage, and gives the cause on standard error. When it cannot check a
    turn, as with a bad configuration or no git, Claude Code, Codex and Gemini CLI also get a systemMessage for the
    user, once in a session. A JavaScript configuration or pack runs as HEAD has it, so code that the agent has just
    written never does.`,
};

export function declareHook(program: Command): void {
  const command = program
    .command('hook')
    .description('tell a coding agent what its turn broke, given its hook event on standard input')
    .option('--agent <id>', 'one of claude-code, codex, copilot and gemini-cli (default: told from the event)');
  addProjectFlags(command).action(async (flags) => (await import('../commands/hook.js')).runHook(flags));
  addNotes(command, NOTES);
}
