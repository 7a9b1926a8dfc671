// What stops each agent from doing each of some things, and how it could get round that.
import type { Action } from '../../core/catalog/agents/formats/policy.js';
import type { Resolution } from '../../core/catalog/runners/types.js';
import { memoize, unique } from '../../core/collections.js';
import type { Ruling } from '../../core/facts/guards/types.js';
import type { Facts } from '../../core/facts/types.js';
import type { AgentDecision, Danger, GuardedAction, GuardsReport } from '../../core/model/guards.js';
import { maskSecrets } from '../../core/secrets/mask.js';
import { quoteWords } from '../../core/syntax/shell/source.js';
import { excerpt } from '../../core/text.js';
import { VERSION } from '../../core/version.js';
import { exampleOf, isStopped, onFile, textOf } from './actions.js';

export interface Question extends Pick<GuardedAction, 'source' | 'reason' | 'location'> {
  action: Action;
  /** Other ways to do the same. */
  alike: readonly Action[];
}

const MOST_REACHED = 50;

export const questionOf = ({ limits: [limit, ...others], reason, source, location }: Danger): Question => ({
  ...{ source, reason: `${reason}.`, location },
  action: exampleOf(limit),
  alike: others.map(exampleOf),
});

/** The commands that run behind one. No rule or hook of an agent sees them. */
function commandsBehind({ runs, tasks, scripts }: Resolution): string[] {
  return unique([...tasks.map(({ command }) => command), ...scripts, ...runs.map(({ argv }) => quoteWords(argv))]);
}

export function reportGuards(facts: Facts, questions: readonly Question[], only?: string): GuardsReport {
  const { guards, graph, files, knowledge, commands } = facts;
  const agents = knowledge.agents
    .map(({ id, title, policy }) => ({ id, title, policy, used: guards.agentsInUse.includes(id) }))
    .filter(({ id, policy, used }) => (only ? id === only : policy || used));
  const onCommand = memoize((id: string) =>
    memoize((command: string) => guards.decide(id, { tool: 'shell', command })),
  );
  const tasks = commands.all
    .filter(({ origin }) => origin === 'task')
    .map((task) => ({ text: task.text, behind: commandsBehind(task) }));

  /** The repository's tasks that run the command. */
  function tasksRunning(command: string): string[] {
    const start = `${command.replace(/^\.\//, '')} `;
    const runsIt = (other: string) => `${other} `.startsWith(start);
    return tasks.filter(({ text, behind }) => !runsIt(text) && behind.some(runsIt)).map(({ text }) => text);
  }

  function whatItWalksRound(id: string, text: string): string {
    const behind = commandsBehind(graph.follow({ text, location: { path: '', line: 1 }, directory: '' }));
    const stopped = behind.slice(0, MOST_REACHED).find((command) => isStopped(onCommand(id)(command)));
    if (stopped === undefined) return '';
    return ` It runs \`${excerpt(stopped)}\`, and so walks round this guard: ${onCommand(id)(stopped).because}`;
  }

  function withSandbox(id: string, ruling: Ruling): Ruling {
    const hasSandbox = guards.all.some(
      ({ kind, agent, directory }) => kind === 'sandbox' && agent === id && !directory,
    );
    if (ruling.by !== 'nothing' || !hasSandbox) return ruling;
    return { ...ruling, because: `${ruling.because} The committed sandbox may still limit what it can reach.` };
  }

  function decisionOf(id: string, { action, alike }: Question): AgentDecision {
    const ruling = withSandbox(id, guards.decide(id, onFile(action, files)));
    if (action.tool !== 'shell' || ruling.decision === 'unknown') return { id, ...ruling, waysRound: [] };
    if (!isStopped(ruling)) {
      return { id, ...ruling, because: ruling.because + whatItWalksRound(id, action.command), waysRound: [] };
    }
    const others = unique([...alike.map(textOf), ...tasksRunning(action.command).slice(0, MOST_REACHED)]);
    return { id, ...ruling, waysRound: others.filter((command) => onCommand(id)(command).decision === 'allow') };
  }

  const masked = ({ because, waysRound, ...rest }: AgentDecision) => ({
    ...rest,
    because: maskSecrets(because),
    waysRound: waysRound.map((command) => maskSecrets(command)),
  });

  return {
    schemaVersion: 1,
    toolVersion: VERSION,
    agents: agents.map(({ id, title, used }) => ({ id, title, used })),
    actions: questions.map((question) => ({
      text: maskSecrets(textOf(question.action)),
      tool: question.action.tool,
      source: question.source,
      reason: question.reason && maskSecrets(question.reason),
      location: question.location,
      agents: agents.map(({ id }) => masked(decisionOf(id, question))),
    })),
  };
}
