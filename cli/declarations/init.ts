import { type Command, InvalidArgumentError } from 'commander';
import { collect, fetchOption, sourcesOption, trustOption } from '../flags.js';
import { addNotes } from './notes.js';

const NOTES = {
  'What is held back': `The AGENTS.md, the job and the hook are scanned in memory first, and held back if they would
    bring a warning or an error. So no AGENTS.md is written where a CLAUDE.md would hide it. A pack’s rule that missed
    the file, and then misses something in it, holds nothing back: what it asks for is printed.`,
  'With --agents-md': `It lists the commands that were followed to a tool that installs, builds, tests, lints or
    formats, the main directories, the lockfiles, and the README and contributor guide. No command is run, and one that
    holds a secret, or also publishes, deploys or resets, is left out. Without a command that builds or checks, nothing
    is written.`,
  'With --ci': `The job is for the CI in use, or else for the host of the remote. GitHub gets
    .github/workflows/fluency-lint.yml. GitLab gets .gitlab-ci.yml, or where that exists, .gitlab/fluency-lint.yml to
    include. Bitbucket gets bitbucket-pipelines.yml, or where that exists, a printed step. For any other, the commands
    are printed.`,
  'With --hook': `The hook joins Husky or a committed folder of hooks. Otherwise it is .githooks/pre-commit, which \`git
    config core.hooksPath .githooks\` turns on. Where it belongs in a file that exists, as with pre-commit and lefthook,
    the entry is printed for you to paste.`,
  'Which copy runs': `When the root package.json depends on fluency-lint, the job and the hooks run that copy. Otherwise
    the hook needs the command on PATH, and the job installs the git or tarball URL in the CI variable
    FLUENCY_LINT_PACKAGE, and fails until it is set. When the configuration uses packs from beside the linter and --pack
    names none, the job installs what FLUENCY_LINT_PACKS names. With packs and no JavaScript in the configuration,
    neither passes --trust, so a pull request cannot bring code to judge it. With a preset from another repository, both
    pass --fetch.`,
  'With --template': `It takes a folder, an installed pack with a folder named template, or a path in one. Each file
    that the repository lacks is copied, except links. A single Markdown file stands for AGENTS.md, and a single YAML or
    JSON file for the configuration, which must be data and is loaded before anything is written. In AGENTS.md,
    {{found}} becomes the commands and directories that were found. Findings that the files bring are printed, and hold
    none back.`,
  'With --guards': `It writes for the agents that the repository has files for. With only an AGENTS.md, those are Claude
    Code and Codex. Text is only inserted, so settings keep their order, layout and comments, and a second run changes
    nothing. Each guard is first tried in memory, and left out if the agent’s decision would stay the same, as in a
    settings file that the agent rejects.`,
  'With --pointer': `It adds the line \`@AGENTS.md\` to CLAUDE.md, or sets context.fileName for Gemini CLI.`,
  'With --agent-hooks': `Claude Code (.claude/settings.json) and Codex (.codex/hooks.json) get \`fluency-lint hook ||
    true\` at Stop. Gemini CLI (.gemini/settings.json) gets \`fluency-lint hook; exit 0\` at AfterAgent. Copilot CLI
    (.github/hooks/fluency-lint.json) gets \`fluency-lint hook\` at agentStop. The endings keep a missing or older
    linter from holding the agent. --trust is passed on to the command.`,
};

/** It is written into a file to commit, between double quotes for a shell, in YAML. */
function pack(value: string, earlier?: string[]): string[] {
  const holdsPassword = /https?:\/\/[^/]*@|\/\/[^/]*:[^/]*@/.test(value);
  if (/^[\w@][\w@./:+#~^%=-]*$/.test(value) && !holdsPassword) return collect(value, earlier);
  throw new InvalidArgumentError('It must be like @acme/fluency-config@1.2.0, or a URL with no credentials in it.');
}

export function declareInit(program: Command): void {
  const command = program
    .command('init')
    .description('write a configuration, and offer an AGENTS.md, a CI job, a hook and guards')
    .argument('[path]', 'the repository (default: the current folder)')
    .option('--agents-md', 'also write an AGENTS.md of the commands and directories that are found')
    .option('--ci', 'also write a CI job for the repository’s host')
    .option('--hook', 'also write a pre-commit hook')
    .option('--all', 'write all three')
    .option('--template <name>', 'also write the files of this folder, file or installed pack that are missing')
    .option('--pack <package>', 'a pack for the CI job to install, as npm names it; repeat it', pack)
    .option('--guards', 'also add rules that hold agents back from the repository’s dangers')
    .option('--pointer', 'also add what makes each agent load an existing AGENTS.md')
    .option('--agent-hooks', 'also add a hook that tells each agent what its turn broke')
    .option('--agent <id>', 'the agent to add those for; repeat it (default: those in use)', collect)
    .option('--dry-run', 'print the files as a diff, and write nothing')
    .option('--root <folder>', 'the root of the repository (default: the git top level)')
    .option('--no-config', 'load and write no configuration, and so run none of the repository’s code')
    .addOption(trustOption())
    .addOption(sourcesOption())
    .addOption(fetchOption())
    .action(async (path, flags) => (await import('../commands/init.js')).runInit(path, flags));
  addNotes(command, NOTES);
}
