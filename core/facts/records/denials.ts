import { cite, type Evidence } from '../../model/evidence.js';
import { excerpt } from '../../text.js';
import type { ReleasePath } from '../release/types.js';
import type { Facts } from '../types.js';

/** What sets off a release that CI makes. */
const TRIGGERS = ['git push --tags', 'git tag', 'gh release create', 'gh workflow run', 'glab release create'];

/** The committed deny rules that cover the command of a release path, its tool, or what starts its job. */
export function rulesDenying(path: ReleasePath, { agents, graph }: Facts, agent: string | undefined): Evidence[] {
  const ways = [...(path.job ? TRIGGERS : [path.name]), ...(path.tool ? [path.tool] : [])];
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
