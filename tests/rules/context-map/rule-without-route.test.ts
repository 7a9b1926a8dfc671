import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/rule-without-route.js';

const withFrontMatter = (path, head) => ({
  name: `${path} with ${head}`,
  files: { [path]: `---\n${head}\n---\nName things.\n` },
});
const reported = (testCase) => ({ ...testCase, findings: [{ messageId: 'noRoute' }] });

new RuleTester({ test }).run('rule-without-route', rule, {
  valid: [
    withFrontMatter('.cursor/rules/a.mdc', 'description: Use for: tables'),
    withFrontMatter('.cursor/rules/a.mdc', 'globs:\nalwaysApply: true'),
    withFrontMatter('.windsurf/rules/a.md', 'trigger: manual'),
    withFrontMatter('.github/instructions/a.instructions.md', 'applyTo: **/*.py'),
    withFrontMatter('.github/instructions/a.instructions.md', 'title: Python'),
  ],
  invalid: [
    withFrontMatter('.cursor/rules/a.mdc', 'description:\nglobs:\nalwaysApply: false'),
    withFrontMatter('.kiro/steering/a.md', 'inclusion: fileMatch'),
  ].map(reported),
});

test.run();
