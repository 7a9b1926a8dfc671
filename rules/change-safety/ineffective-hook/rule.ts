import { cite, defineRule, excerpt, groupBy, lexiconOf } from '../../../core/unstable.js';
import { flawMessage, flawProblems } from '../../context-map/shared/flaws.js';
import { faultOf } from './faults.js';

const COST = 'The action goes ahead, while everyone believes that it is guarded.';
const UNDONE = 'Whatever the hook was meant to check or do is left undone, without a word.';

const example = (status: number) => ({
  '.claude/settings.json':
    '{ "hooks": { "PreToolUse": [{ "hooks": [{ "type": "command", "command": "sh hooks/push.sh" }] }] } }\n',
  'hooks/push.sh': `if grep -q "push --force"; then\n  echo "Blocked: no forced push." >&2\n  exit ${status}\nfi\n`,
});

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'lifecycle-guardrails',
    docs: {
      description: 'An agent hook runs when it is meant to, and can refuse what it is meant to.',
      details:
        'Reports a matcher that can pick no tool, a refusal with an exit status that the agent only logs, a check ' +
        'before a tool call whose failure is such a status, and a decision in a form that the agent does not read. ' +
        'The last two are reported only for shell and Python scripts that were read in full.',
      examples: { failing: example(1), passing: example(2) },
    },
    messages: {
      hook: flawMessage(UNDONE),
      matcher: {
        message: 'The {{event}} matcher `{{text}}` matches the name of no tool, so its hooks never run.',
        cost: UNDONE,
        repair: 'Have the {{event}} matcher name only the tool, and test the command or the path inside the hook.',
      },
      'exit-status': {
        message: 'This {{event}} hook refuses with exit status {{text}}, but {{agent}} stops only at status 2.',
        cost: COST,
        repair: 'Have the {{event}} hook exit with status 2, and write the reason to standard error.',
      },
      'failed-check': {
        message: 'This {{event}} hook runs {{text}}, but {{agent}} stops only at exit status 2, not at any failure.',
        cost: COST,
        repair: 'End the command of the {{event}} hook with `|| exit 2`.',
      },
      output: {
        message: 'This {{event}} hook prints a refusal in a form that {{agent}} does not read.',
        cost: COST,
        repair: 'Have the hook set `hookSpecificOutput.permissionDecision` to `deny`, or exit with status 2.',
      },
    },
  },
  check({ facts, report }) {
    for (const problem of flawProblems(facts, 'hook')) report(problem);

    const dead = facts.agents.hooks.flatMap(({ event, matcher }) =>
      matcher?.matchesNothing ? [{ event, ...matcher }] : [],
    );
    for (const matchers of groupBy(dead, ({ location }) => location.path).values()) {
      const [{ event, text, location }] = matchers;
      const evidence = [...groupBy(matchers, (matcher) => matcher.location.line).values()].map(([matcher]) =>
        cite(matcher, `\`${excerpt(matcher.text)}\` matches no tool.`),
      );
      report({ messageId: 'matcher', location, key: text, data: { event, text: excerpt(text) }, evidence });
    }

    const lexicon = lexiconOf(facts.knowledge.vocabularies);
    const found = facts.guards.hooks.flatMap((opened) => faultOf(opened, lexicon) ?? []);
    for (const faults of groupBy(found, ({ kind, location }) => `${kind} ${location.path}`).values()) {
      const [{ kind, hook, text, location }] = faults;
      report({
        messageId: kind,
        location,
        key: hook.event,
        data: { event: hook.event, agent: facts.agents.titleOf(hook.agent), text },
        evidence: faults.map((fault) => cite(fault, 'This does not stop the agent.')),
      });
    }
  },
});
