import { cite, defineRule, excerpt, groupBy, lexiconOf } from '../../../core/unstable.js';
import { flawMessage, flawProblems } from '../../context-map/shared/flaws.js';
import { faultsOf, refusalForm } from './faults.js';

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
        'The last two are reported only for shell and Python scripts that were read in full. Also reports an ' +
        'event of another agent, an entry of the wrong shape, a timeout in the wrong unit, a guard that is `async`, ' +
        'a script without its run bit, input from a variable that nobody sets, and a test for a relative path.',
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
        repair: 'Have the hook exit with status 2, or print `{{form}}`.',
      },
      async: {
        message: 'This {{event}} hook refuses calls, but it is `async`, so {{agent}} does not wait for it.',
        cost: COST,
        repair: 'Remove `async` from the {{event}} hook.',
      },
      'no-status': {
        message: 'This hook refuses with exit status 2, but {{agent}} heeds no status at {{event}}.',
        cost: COST,
        repair: 'Move the hook to PreToolUse.',
      },
      'no-reason': {
        message: 'This {{event}} hook exits to refuse, but {{agent}} goes ahead unless a reason comes on {{text}}.',
        cost: COST,
        repair: 'Write the reason to standard error before the exit.',
      },
      'run-bit': {
        message: 'This {{event}} hook starts {{text}}, which is not executable, so it fails and {{agent}} goes on.',
        cost: UNDONE,
        repair: 'Run `chmod +x {{text}}` and commit that. On Windows, use `git add --chmod=+x`.',
      },
      variable: {
        message: 'This {{event}} hook reads `{{text}}`, which {{agent}} never sets.',
        cost: UNDONE,
        repair: 'Read the call as JSON from standard input, as `jq -r .tool_input` does.',
      },
      'relative-path': {
        message: 'This {{event}} hook compares the path with `{{text}}`, but {{agent}} gives it an absolute path.',
        cost: UNDONE,
        repair: "Let the pattern match the end of the path, or take the project's folder off the path first.",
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
    const found = facts.guards.hooks.flatMap((opened) => faultsOf(opened, lexicon));
    for (const faults of groupBy(found, ({ kind, location }) => `${kind} ${location.path}`).values()) {
      const [{ kind, hook, text, location }] = faults;
      report({
        messageId: kind,
        location,
        key: hook.event,
        data: { event: hook.event, agent: facts.agents.titleOf(hook.agent), text, form: refusalForm(hook) },
        evidence: [
          ...faults.map((fault) => cite(fault, 'This does not do what it is meant to.')),
          ...(hook.location.path === location.path ? [] : [cite(hook, 'This hook runs it.')]),
        ],
        fix: kind === 'run-bit' ? { kind: 'executable', path: text } : undefined,
      });
    }
  },
});
