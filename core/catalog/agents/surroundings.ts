// What is known of the scripts and the CI jobs around an agent, whichever it is.
import { wordsOf } from '../../text.js';

export const JOB_SIGNS = {
  /** In a prompt. */
  commit: /\bgit (?:commit|push)\b/i,
  /** In the words of a call. */
  push: /^git .{0,80}push\b|git-auto-commit|add-and-commit|github-push-action/,
  proposal: /\b(?:gh pr|glab mr) create\b|create[-_]pull[-_]request/i,
  /** In the condition of a job that a person starts with a comment. */
  onRequest: /\b(?:comment|review)\.body\b/,
  /** In a workflow that tells somebody when it fails. */
  failureRoute: /failure|failed|always\(\)|slack|notif|assignee|reviewer/i,
  /** In the words of a call: a file of the repository's own settings that holds the prompt. */
  promptFile: /(?:^| )--[a-z-]{0,20}prompt[-_]file[= ](?:\.\/)?(\.\w[\w./-]{1,200})(?: |$)/,
  /** In a workflow whose files may be those of another repository. */
  otherCheckout: /workflow_call|\brepository:|download-artifact/,
  /** A prompt that is put together while the job runs, or that is a slash command. */
  unseenPrompt: [
    /\$\{\{ ?(?:steps|needs|env|inputs|runner)\./,
    /\$\(|(?:^| )\$\{?\w+\}?(?: |$)/m,
    /(?:^| )\/[\w:-]+(?: |$)/m,
  ],
};

/** Whether the scheduled jobs of this workflow only follow another workflow that has the schedule. */
export const followsSchedule = (workflow: string): boolean =>
  workflow.includes('workflow_run') && !workflow.includes('cron');

export const HOOK_SIGNS = {
  /** What only a guard looks for. */
  dangers: [
    /\brm(?: |\\s\+?)-[rf]{2}|--force\b|--no-verify|reset --hard|\bgit push\b|\bsudo\b/,
    /\bdrop (?:table|database)\b|["'*/]\\?\.env\b/i,
  ],
  /** Checks that may report what they find with status 2. */
  mayFailWithTwo: /\b(?:make|gmake|tsc|phpcs|psalm|staticcheck|terraform)\b/,
  /** A command whose every failure is status 2. */
  failsWithTwo: /(?:^|&& )make\b[^;|&]*(?:&\d)?$/,
  /** Published git hooks that refuse keys, and commits to the base branch. */
  keyHooks: ['detect-private-key', 'detect-aws-credentials'],
  branchHooks: ['no-commit-to-branch'],
  secretShape: /PRIVATE KEY|\b(?:AKIA|ghp_|sk-|sk_live|xox[bp[])|\\\.(?:env|pem)\b/,
};

/** How a hook gets at the call that it is run for. */
export const HOOK_INPUT = {
  /** A read of a variable that people expect to hold the call. */
  variable:
    /(?:\$\{?|\benv\.|(?:environ|environ\.get|getenv|env)[[(]["'])((?:CLAUDE_|GEMINI_)?TOOL_(?:INPUT|OUTPUT)\w*|CLAUDE_(?:TOOL_\w+|FILE_PATHS?))\b/,
  readsStdin: [/stdin|\bread -|readFileSync\(0|\binput\(\)/i, /\bcat(?: -)? ?(?:[)|`]|2?>)/, /(?:^|[(`])\s*jq [^<]*$/],
  filePath: /\bjq\b.{0,80}file_path/,
  rewritesPath: /\b(?:sed|realpath|basename|cut|awk|ltrimstr|sub|split)\b/,
};

export const HOOK_OUTPUT = {
  toErrors: /&2|stderr|\b(?:logg(?:er|ing)|warn\w*|raise|traceback)\b|\bset -\w*[xv]/i,
  toOutput: /\b(?:echo|printf?|cat|jq|stdout|dump)\b|\bgrep (?!-\w*q)/,
  startsProgram: /\b(?:subprocess|os\.system|popen)\b/i,
  quietPrograms: wordsOf('[ [[ test true false : set read local exit return echo printf cat grep jq sed tr cut'),
};

export const PYTHON_HOOKS = {
  exits: ['sys.exit', 'exit', 'quit', 'os._exit', 'SystemExit'],
  /** They reach code that no name in the file shows. */
  dynamicCalls: ['eval', 'exec', 'getattr', 'globals', '__import__', 'os.execv', 'os.execvp'],
  /** Modules that decide nothing for a hook. Any other may. */
  inertModules: wordsOf(`__future__ argparse ast base64 collections contextlib dataclasses datetime dotenv enum fcntl
    fnmatch functools glob hashlib io itertools json logging math os pathlib platform random re shlex shutil string
    subprocess sys tempfile textwrap time tomllib traceback typing urllib uuid yaml`),
};
