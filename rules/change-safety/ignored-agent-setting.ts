import { defineRule } from '../../core/unstable.js';
import { flawMessage, flawProblems } from '../context-map/shared/flaws.js';

const denying = (rule: string) => ({ '.claude/settings.json': `{ "permissions": { "deny": ["${rule}"] } }\n` });

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'permission-boundary',
    docs: {
      description: 'An agent obeys the settings and permission rules that are committed for it.',
      details:
        'Reports a settings file that the agent rejects whole, a permission rule that is malformed or never ' +
        'consulted, a setting or a set-up job in a place where it is not read, and a prompt file that does not ' +
        'exist. None of them earns credit. Only ' +
        'what the agent was seen or is documented to ignore is reported, so a newer key is left alone.',
      examples: { failing: denying('Write(migrations/**)'), passing: denying('Edit(migrations/**)') },
    },
    messages: {
      prompt: {
        message: 'This job gives its agent the prompt file {{path}}, which does not exist.',
        cost: 'The agent never gets its task.',
        repair: 'Commit {{path}}, or correct its name.',
      },
      file: flawMessage('Every rule and hook in the file is lost, while everyone believes that they hold.'),
      permission: flawMessage('The rule decides nothing, while everyone believes that it does.'),
      setting: flawMessage('It has no effect, while everyone believes that it does.'),
    },
  },
  check({ facts, report }) {
    for (const problem of flawProblems(facts, 'file', 'permission', 'setting')) report(problem);
    for (const { run, missingPrompt: path } of facts.automation.jobs.flatMap(({ calls }) => calls)) {
      if (path) report({ messageId: 'prompt', location: run.location, key: path, data: { path } });
    }
  },
});
