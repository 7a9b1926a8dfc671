import { groupBy } from '../../core/collections.js';
import type { AgentScore } from '../../core/model/profile.js';
import type { Report } from '../../core/model/report.js';
import { listOf, withCommas } from '../../core/text.js';
import { prose, section, table } from './markdown.js';
import type { Terminal } from './terminal.js';

const tokensOf = ({ alwaysLoaded }: AgentScore): string => withCommas(alwaysLoaded?.tokens ?? 0);

/** What the agents load for every task. Those that load as much are named together. */
function loadText(agents: readonly AgentScore[]): string[] {
  if (!agents.some(({ alwaysLoaded }) => alwaysLoaded?.tokens)) return [];
  const heaviestFirst = agents.toSorted((a, b) => (b.alwaysLoaded?.tokens ?? 0) - (a.alwaysLoaded?.tokens ?? 0));
  const parts = [...groupBy(heaviestFirst, tokensOf)].map(([tokens, alike]) => {
    const titles = alike.map(({ title }) => title);
    const isEveryone = alike.length > 1 && alike.length === agents.length;
    return `${tokens === '0' ? '' : '~'}${tokens} for ${isEveryone ? 'each agent' : listOf(titles, titles.length)}`;
  });
  return [`Tokens always loaded: ${parts.join('; ')}.`];
}

/** The agents' scores where they differ, why the lowest one is lower, and what each always loads. */
export function agentLines({ agents, agent, score }: Report, { wrap, section }: Terminal, verbose: boolean): string[] {
  if (score === null) return [];
  const loads = loadText(agents).flatMap((text) => wrap(text, '  '));
  if (agent !== undefined) {
    const subjects = agents.flatMap(({ title, why }) => wrap(`Scored for ${title}. ${why}`, '  '));
    return section('Agents', [...subjects, ...loads]);
  }
  const differing = agents.filter((other) => other.score !== score);
  const lowest = differing.toSorted((a, b) => a.score - b.score).slice(0, 1);
  const scores = agents.map((other) => `${other.title} ${other.score.toFixed(1)}`).join(' · ');
  return section('Agents', [
    ...(differing.length > 0 ? wrap(scores, '  ') : []),
    ...(verbose ? differing : lowest).flatMap(({ why }) => wrap(why, '  ', 'dim')),
    ...loads,
  ]);
}

export function agentSection({ agents, agent, score }: Report): string[] {
  if (agent === undefined && agents.every((other) => other.score === score)) {
    return section(
      'Agents',
      loadText(agents).map((text) => prose(text)),
    );
  }
  const rows = agents.map((other) => [
    prose(other.title, true),
    other.score.toFixed(1),
    `L${other.level}`,
    prose(other.why, true),
    tokensOf(other),
  ]);
  return section(
    agent === undefined ? 'Agents' : 'Scored for one agent',
    table(['Agent', 'Score', 'Level', 'Why', 'Tokens always loaded'], rows),
  );
}
