import type { Report } from '../../core/model/report.js';
import { prose, section, table } from './markdown.js';
import type { Terminal } from './terminal.js';

/** Every agent's score on one line, and why the lowest one is lower. */
export function agentLines({ agents, agent, score }: Report, { wrap }: Terminal, verbose: boolean): string[] {
  if (score === null || agents.length === 0) return [];
  if (agent !== undefined)
    return ['', ...agents.flatMap(({ title, why }) => wrap(`Scored for ${title}. ${why}`, '  '))];
  const differing = agents.filter((other) => other.score !== score);
  const lowest = differing.toSorted((a, b) => a.score - b.score).slice(0, 1);
  return [
    '',
    ...wrap(agents.map((other) => `${other.title} ${other.score.toFixed(1)}`).join(' · '), '  '),
    ...(verbose ? differing : lowest).flatMap(({ why }) => wrap(why, '  ', 'dim')),
  ];
}

export function agentSection({ agents, agent }: Report): string[] {
  const rows = agents.map(({ title, score, level, why }) => [
    prose(title, true),
    score.toFixed(1),
    `L${level}`,
    prose(why, true),
  ]);
  return section(
    agent === undefined ? 'Agents' : 'Scored for one agent',
    table(['Agent', 'Score', 'Level', 'Why'], rows),
  );
}
