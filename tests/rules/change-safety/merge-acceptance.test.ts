// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/merge-acceptance/rule.js';
import { TESTED_PROJECT, workflow } from '../../support/ci.js';

const withCi = (on, step = 'pytest') => ({ ...TESTED_PROJECT, '.github/workflows/ci.yml': workflow(on, [step]) });
const validated = (files) => ({ ...withCi('pull_request'), ...files });
const skill = (name, body) => ({
  [`.claude/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Helps.\n---\n${body}\n`,
});
const FLOW = { 'CONTRIBUTING.md': 'Open a pull request against `main`.\n' };

new RuleTester({ test }).run('merge-acceptance', rule, {
  levels: [
    {
      name: 'a heading about merge conflicts',
      level: 3,
      files: validated({ 'CONTRIBUTING.md': '## Merge conflicts\n\n- We look at them after the tests pass.\n' }),
    },
    {
      name: 'a test command that a matrix hands over in a variable',
      level: 3,
      files: {
        ...TESTED_PROJECT,
        '.github/workflows/ci.yml': workflow(
          'pull_request',
          ['run: python -m $TOOL\n        env:\n          TOOL: ${{ matrix.tool }}'],
          'strategy: { matrix: { tool: [build, pytest] } }',
        ),
      },
    },
    {
      name: 'writes that land somewhere',
      files: validated({ 'CONTRIBUTING.md': 'Writes land in an overlay until an approval is given.\n' }),
      level: 3,
    },
    {
      name: 'advice on conflicts',
      files: validated({ 'CONTRIBUTING.md': 'Small PRs prevent merge conflicts.\n' }),
      level: 3,
    },
    {
      name: 'what is blocked after the merge',
      files: validated({ 'CONTRIBUTING.md': 'A misnumbered file will block the deploy after your PR merges.\n' }),
      level: 3,
    },
    {
      name: 'a skill for the time before a review',
      files: validated({
        '.claude/skills/tidy/SKILL.md':
          '---\nname: tidy\ndescription: Tidies code before review or PR.\n---\nSimplify.\n',
      }),
      level: 3,
    },
    {
      name: 'a skill that must never open a request',
      files: {
        ...TESTED_PROJECT,
        '.github/workflows/ci.yml': workflow('pull_request', ['pytest']),
        '.claude/skills/start/SKILL.md':
          '---\nname: start\ndescription: Commit locally; never open a PR.\n---\nCommit.\n',
      },
      level: 3,
    },
    {
      name: 'a flowchart states the condition',
      files: {
        ...TESTED_PROJECT,
        '.github/workflows/ci.yml': workflow('pull_request', ['pytest']),
        'CONTRIBUTING.md':
          '# Reviews\n\n```mermaid\nflowchart TD\n  a --> b[Merge once a reviewer has approved]\n```\n',
      },
      level: 4,
    },
    { name: 'nothing', files: TESTED_PROJECT, level: 1, signals: { 'pre-merge-ci': false } },
    { name: 'an empty template', files: { '.github/pull_request_template.md': '' }, level: 1 },
    { name: 'only a written flow', files: FLOW, level: 2 },
    { name: 'CI after the merge', files: withCi('{ push: { branches: [main] } }'), level: 2, next: 'GitHub Actions' },
    {
      name: 'CI that cannot fail',
      files: withCi('pull_request', 'pytest || true'),
      level: 2,
      signals: { 'merge-checks': false, 'pre-merge-ci': true },
    },
    { name: 'CI that only echoes', files: withCi('pull_request', 'echo ok'), level: 2 },
    {
      name: 'a shared library',
      files: { Jenkinsfile: 'standardBuild()' },
      level: 2,
      signals: { 'external-ci': true },
      partial: 'another repository',
    },
    { name: 'CI before the merge', files: validated({}), level: 3, signals: { 'merge-checks': true } },
    {
      name: 'a flow with a check against the base',
      files: { ...TESTED_PROJECT, ...FLOW, Makefile: 'ready:\n\tgit diff --stat origin/main\n\tpytest\n' },
      level: 3,
    },
    {
      name: 'advice is no condition',
      files: validated({ 'CONTRIBUTING.md': 'Run the tests before you submit.\n' }),
      level: 3,
    },
    {
      name: 'merging data',
      files: validated({ 'README.md': 'The limit prevents merging too many rows.\n' }),
      level: 3,
    },
    { name: 'a release skill', files: validated(skill('cut-release', 'Run `gh pr create`.')), level: 3 },
    { name: 'a skill that forbids it', files: validated(skill('triage', 'Never run `gh pr merge`.')), level: 3 },
    { name: 'a merge queue', files: withCi('[pull_request, merge_group]'), level: 4 },
    {
      name: 'a stated condition',
      files: validated({ 'CONTRIBUTING.md': 'All checks must pass before merging.\n' }),
      level: 4,
    },
    {
      name: 'a condition that is called required',
      files: validated({ 'CONTRIBUTING.md': 'The checks are required to pass before a pull request is merged.\n' }),
      level: 4,
    },
    { name: 'a request skill', files: validated(skill('ship', 'Run `gh pr create`.')), level: 4 },
    {
      name: 'a host server',
      files: validated({ '.mcp.json': '{"mcpServers":{"github":{"command":"github-mcp-server"}}}' }),
      level: 4,
    },
    {
      name: 'branch rules',
      files: validated({ 'bors.toml': 'status = ["ci"]\n' }),
      level: 4,
      signals: { 'required-checks': true },
    },
    {
      name: 'a condition that nothing checks',
      files: { 'CONTRIBUTING.md': 'Open a pull request. CI must pass before merging.\n' },
      level: 2,
    },
  ],
});

test.run();
