import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/missing-hook-script.js';
import { beforeTool, TESTED_PACKAGE } from '../../support/agent-settings.js';

const missing = (name, files, includes) => ({ name, files, findings: [{ messageId: 'missing', includes }] });

new RuleTester({ test }).run('missing-hook-script', rule, {
  valid: [
    { name: 'a script that may fail', files: beforeTool('sh own.sh 2>/dev/null || true') },
    { name: 'an installed program', files: beforeTool('npx some-guard --strict') },
    { name: 'a script in the home folder', files: beforeTool('bash ~/.claude/guard.sh') },
    { name: 'a script behind another variable', files: beforeTool('bash "$PLUGIN_ROOT/guard.sh"') },
    { name: 'built output', files: beforeTool('node dist/guard.js', { '.gitignore': 'dist\n' }) },
    { name: 'an optional script', files: beforeTool('[ -x hooks/own.sh ] && hooks/own.sh') },
    {
      name: 'a script from the git root',
      files: beforeTool('sh "$(git rev-parse --show-toplevel)/h.sh"', { 'h.sh': 'ls\n' }),
    },
  ],
  invalid: [
    missing('a script', beforeTool('"$CLAUDE_PROJECT_DIR"/hooks/guard.sh'), 'hooks/guard.sh'),
    missing('a script behind a runner', beforeTool('uv run $CLAUDE_PROJECT_DIR/hooks/guard.py'), 'hooks/guard.py'),
    missing('a script among the arguments', beforeTool('node', {}, { args: ['hooks/guard.js'] }), 'hooks/guard.js'),
    missing('a task', beforeTool('npm run guard', TESTED_PACKAGE), 'guard'),
  ],
});

test.run();
