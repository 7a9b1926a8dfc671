export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A hook in the shape that Claude Code, Codex, Gemini CLI and Qoder share. */
export const hookSettings = (event, command, { matcher = undefined, ...handler } = {}) =>
  json({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command, ...handler }] }] } });

/** A repository in which Claude Code runs `command` before each tool. */
export const beforeTool = (command, files = {}, options = {}) => ({
  '.claude/settings.json': hookSettings('PreToolUse', command, options),
  ...files,
});

export const TESTED_PACKAGE = {
  'package.json': json({ name: 'shop', scripts: { test: 'vitest run', lint: 'eslint .' } }),
  'cart.test.js': "import { expect, test } from 'vitest';\ntest('adds', () => expect(add(1, 1)).toBe(2));\n",
};

/** A GitHub workflow with one job, called `tidy`. */
export const agentJob = (trigger, steps, settings = '') => ({
  '.github/workflows/tidy.yml': `on: ${trigger}
jobs:
  tidy:
    runs-on: ubuntu-latest
    ${settings}
    steps:
${steps.map((step) => `      - ${step}\n`).join('')}`,
});

export const NIGHTLY = "{ schedule: [{ cron: '0 3 * * *' }] }";
