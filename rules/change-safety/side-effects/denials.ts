import {
  cite,
  citeLatest,
  describeDecision,
  type Evidence,
  excerpt,
  type Facts,
  WHOLE,
} from '../../../core/unstable.js';
import type { ReleasePath } from '../../environment/shared/releases/types.js';

/** The committed deny rules that cover the command of a release path, its tool, or what starts its job. */
function rulesDenying(path: ReleasePath, { agents, graph, knowledge }: Facts, agent: string | undefined): Evidence[] {
  const triggers = ['git push --tags', 'git tag', ...knowledge.hosts.flatMap((host) => host.startsRelease ?? [])];
  const ways = [...(path.job ? triggers : [path.name]), ...(path.tool ? [path.tool] : [])];
  const denying = agents.permissions.filter(({ decision, tool, pattern, location, agent: owner }) => {
    if (decision !== 'deny' || tool !== 'shell' || (agent ?? owner) !== owner) return false;
    const [stem = ''] = (pattern ?? '').split(/:?\*/);
    const text = stem.trim();
    if (text === '') return pattern === undefined || pattern === '*';
    if (ways.some((way) => `${way} `.startsWith(`${text} `))) return true;
    return graph.follow({ text, location, directory: '' }).runs.some(({ effects }) => effects.includes(path.action));
  });
  return denying
    .slice(0, 2)
    .map((rule) => cite(rule, `\`${excerpt(rule.text)}\` is denied to ${agents.titleOf(rule.agent)}.`));
}

/** A committed rule denies the path to agents, or a rule or a hook was seen to stop its operation. */
export function denialsOf(path: ReleasePath, facts: Facts): Evidence[] {
  const stopped = facts.records
    .of('guard-decision')
    .filter(({ decision, operation }) => operation === path.action && decision !== 'ask');
  return [
    ...rulesDenying(path, facts.through(WHOLE), facts.lens.agent),
    ...citeLatest(stopped, (record) => `${describeDecision(record)} that would ${record.operation}`),
  ];
}
