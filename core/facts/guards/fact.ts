import ignore from 'ignore';
import type { AgentDefinition, AgentHook, AgentSetting, PermissionRule } from '../../catalog/agents/types.js';
import { memoize, once } from '../../collections.js';
import { baseName, isWithin } from '../../paths.js';
import { excerpt } from '../../text.js';
import { hooksIn, settingsIn } from '../agents/fact.js';
import { WHOLE } from '../analysis.js';
import type { FactDefinition, Lens, ReadContext } from '../types.js';
import { openHook } from './agent-hooks.js';
import { agentsInUse } from './agents-in-use.js';
import { gitHookGuards } from './git-hooks.js';
import { decide } from './ruling.js';
import type { Guard, Guards, OpenedHook } from './types.js';

const REFUSED = { tool: 'refuse a tool call', prompt: 'refuse a prompt', stop: 'keep the agent from stopping' };
const PATH_WORD = /[\w./-]+/g;

/** A guard, and the paths that it keeps an agent from editing. */
interface Decider {
  guard: Guard;
  covers?(path: string): boolean;
}

export const guards: FactDefinition<Guards> = {
  read: (context) => readGuards(context, WHOLE),
  narrow: (_, lens, context) =>
    readGuards({ ...context, facts: context.through({ scope: lens.scope }, 'graph') }, lens),
};

function readGuards(context: ReadContext, lens: Lens): Guards {
  const { agents, gitHooks } = context.facts;
  const permissions = settingsIn(agents.permissions, lens);
  const modes = settingsIn(agents.modes, lens);
  const open = memoize((hook: AgentHook) => openHook(hook, context));
  const hooks = once(() => hooksIn(agents, lens).map(open));
  const definitionOf = (id: string) => context.knowledge.agents.find((known) => known.id === id) ?? { id, title: id };
  const deciders = once(() => [
    ...hooks().flatMap((opened) => hookDecider(opened, agents.titleOf(opened.hook.agent))),
    ...permissions.flatMap((rule) => ruleDecider(rule, definitionOf(rule.agent))),
  ]);
  const all = once((): Guard[] => [
    ...modes
      .filter(({ effect }) => effect === 'sandbox')
      .map(({ agent, directory, location, text }): Guard => {
        const summary = `${agents.titleOf(agent)} runs commands in a sandbox (${excerpt(text)}).`;
        return { kind: 'sandbox', agent, directory, location, summary };
      }),
    ...settingsIn(
      gitHooks.flatMap((hook) => gitHookGuards(hook, context)),
      lens,
    ),
    ...deciders().map(({ guard }) => guard),
  ]);

  const isBeside = (a: AgentSetting, b: AgentSetting) => a.agent === b.agent && a.directory === b.directory;
  function isSandboxed(setting: AgentSetting): boolean {
    const effects = modes.filter((mode) => isBeside(mode, setting)).map(({ effect }) => effect);
    const byDefault = context.knowledge.agents.some(
      ({ id, sandboxedByDefault }) => id === setting.agent && sandboxedByDefault,
    );
    return effects.includes('sandbox') || (byDefault && !effects.includes('no-sandbox'));
  }

  return {
    get all() {
      return all();
    },
    get hooks() {
      return hooks();
    },
    promptsOff: modes.filter((mode) => mode.effect === 'prompts-off' && !isSandboxed(mode)),
    isSandboxed,
    agentsInUse: agentsInUse(agents, context.knowledge.agents),
    decide(id, action) {
      const own = hooksIn(agents, { ...lens, agent: id }).map(open);
      return decide(definitionOf(id), action, { rules: permissions, hooks: own }, context.files);
    },
    protecting: (path) => deciders().find(({ covers }) => covers?.(path))?.guard,
  };
}

function hookDecider(opened: OpenedHook, title: string): Decider[] {
  const { hook, refusal, sources } = opened;
  const { agent, directory, event, guard, matcher } = hook;
  if (!refusal || !guard || matcher?.matchesNothing) return [];
  const summary = `The ${event} hook of ${title} can ${REFUSED[guard.stage]}.`;
  const { location, chain } = refusal;
  const words = once(() => {
    const code = sources.flatMap(({ lines }) => lines.map((line) => line.replaceAll('\\', '')));
    return code.flatMap((line) => line.match(PATH_WORD) ?? []).filter((word) => /[./]/.test(word));
  });
  const covers = (path: string) => guard.stage === 'tool' && words().some((word) => namesPath(word, path));
  return [{ guard: { kind: 'agent-hook', agent, directory, summary, location, chain, hook: opened }, covers }];
}

/** Whether a word of a script, such as `/migrations/` or `.env`, is the path, its name or a folder above it. */
function namesPath(word: string, path: string): boolean {
  const segments = word.split('/').filter((segment) => segment !== '' && segment !== '.');
  return segments.length > 0 && (`/${path}/`.includes(`/${segments.join('/')}/`) || segments.at(-1) === baseName(path));
}

function ruleDecider(rule: PermissionRule, { title, policy }: AgentDefinition): Decider[] {
  const { agent, directory, location, decision, tool, pattern, text } = rule;
  if (decision === 'allow') return [];
  const summary = `${title} ${decision === 'deny' ? 'is denied' : 'must ask before'} \`${excerpt(text)}\`.`;
  const guard: Guard = { kind: 'permission', agent, directory, location, summary, rule };
  // An agent reads a file before it edits it, so a rule against reading protects it too.
  if (pattern === undefined || (tool !== 'edit' && tool !== 'read')) return [{ guard }];

  const patterns = once(() => ignore({ allowRelativePaths: true }).add(pattern.replace(/^\.\//, '/')));
  function covers(path: string): boolean {
    const relative = path.slice(directory === '' ? 0 : directory.length + 1);
    if (relative === '' || !isWithin(path, directory)) return false;
    return [relative, `${relative}/file`].some((candidate) =>
      policy?.ruleFor ? policy.ruleFor({ tool: 'edit', path: candidate }, [rule]) : patterns().ignores(candidate),
    );
  }
  return [{ guard, covers }];
}
