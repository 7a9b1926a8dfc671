import { defineRule, WHOLE } from '../../../core/unstable.js';
import { reportClaims } from '../shared/claims/report.js';
import type { Resolver } from '../shared/claims/types.js';
import type { ToolClaim } from './named.js';
import { resolveSetting, type SettingClaim, settingsIn } from './settings.js';
import { prepareTools, resolveTool, toolClaimsOf } from './tools.js';

const DETAILS = `
Checks the tools, packages and style settings that agent files name.

- A **package** is reported when a manifest once asked for it, none does now, and nothing else uses it. The finding
  names the commit that dropped it. Ten earlier versions of each of the twelve manifests nearest the root are read.
  It is a note when the words were written after that commit, or stand in a skill that does not run it.
- A **tool that the text runs** is reported when no manifest, settings file, task or CI job has it, and the project
  sets up another for the same job, such as Biome in place of Prettier.
- A **line length or indentation** is reported when the formatter's or linter's settings give another, and none gives
  the stated one. The text must name the tool, or nearly all the code must be in the tool's language.

What the text forbids, or calls removed, is left alone.
`.trim();

const resolver: Resolver<ToolClaim | SettingClaim, 'dropped' | 'replaced' | 'setting'> = {
  noun: 'tool',
  claimsIn: (document, facts) => [...toolClaimsOf(facts.through(WHOLE))(document), ...settingsIn(document)],
  resolve: (claim, facts) => (claim.kind === 'tool' ? resolveTool(claim, facts) : resolveSetting(claim, facts)),
};

const STYLE = { 'pyproject.toml': '[tool.ruff]\nline-length = 100\n' };

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'Tools, packages and style settings that agent files name are those that the project uses.',
      details: DETAILS,
      examples: {
        failing: { ...STYLE, 'AGENTS.md': 'Ruff formats the code, with a line length of 88.\n' },
        passing: { ...STYLE, 'AGENTS.md': 'Ruff formats the code, with a line length of 100.\n' },
      },
    },
    messages: {
      dropped: {
        message: 'The project no longer uses `{{name}}`: {{change}} removed it from `{{file}}`.',
        cost: 'An agent runs or imports what is not installed, or adds it back.',
        repair: 'Name what took the place of `{{name}}`, or remove the mention.',
      },
      replaced: {
        message: 'The text runs `{{name}}`, which the project does not have: `{{file}}` sets up another tool.',
        cost: 'An agent runs a tool with other rules than the checks have, and rewrites or passes the wrong things.',
        repair: 'Name the command that is in use, such as `{{command}}`.',
      },
      setting: {
        message: 'The text gives {{stated}} for the {{setting}}, but `{{file}}` has {{value}}.',
        cost: 'An agent writes code that the formatter rewrites or the linter rejects.',
        repair: 'State the {{setting}} that `{{file}}` has, or leave it to the formatter.',
      },
    },
  },

  prepare: prepareTools,
  check(context) {
    reportClaims(context, resolver);
  },
});
