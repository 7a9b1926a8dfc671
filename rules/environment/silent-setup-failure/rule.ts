import { cite, defineRule, excerpt, groupBy } from '../../../core/unstable.js';
import { silentExitsOf } from './silent-exits.js';

const setup = (otherwise: string) => ({
  'bin/setup': `#!/bin/sh\ncommand -v psql >/dev/null || ${otherwise}\nbundle install\n`,
});

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'Set-up and run say why they stop.',
      details:
        'It reports a shell test that prints nothing and is followed by a bare `exit`. A script that traces its ' +
        'commands, sets a trap, or announces the test just before is left alone.',
      examples: { failing: setup('exit 1'), passing: setup('{ echo "Please install PostgreSQL."; exit 1; }') },
    },
    messages: {
      silent: {
        message: '`{{command}}` exits without a message when this check fails.',
        cost: 'An agent sees only an exit code, and has to read the script to learn what is missing.',
        repair: 'Have `{{command}}` print what is missing, and how to get it, before it exits.',
      },
    },
  },

  check(context) {
    const silentExits = silentExitsOf(context.facts);
    for (const [command, lines] of groupBy(silentExits, (exit) => exit.command)) {
      context.report({
        messageId: 'silent',
        key: command,
        location: lines[0].location,
        data: { command: excerpt(command) },
        evidence: lines.map((line) => cite(line, `\`${excerpt(line.text)}\` prints nothing.`)),
      });
    }
  },
});
