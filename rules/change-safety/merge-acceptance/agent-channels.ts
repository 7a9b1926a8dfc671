import type { AcceptanceItem, Facts, GuidanceDocument, Host } from '../../../core/unstable.js';
import { baseName, directoryOf, isForOneTask, WHOLE } from '../../../core/unstable.js';

interface AgentChannel extends AcceptanceItem {
  /** The agents that load it. */
  agents: readonly string[];
}

const SERVER_WORDS = /^mcp[-_]|(?:[-_]mcp)?(?:[-_]server)?$/gi;
const REQUEST_PURPOSE =
  /\b(?:open|create|submit|merge|land|review)(?:s|ing)? (?:[\w-]+ ){0,2}(?:(?:pull|merge) request|[PM]R)s?\b/i;
/** Reading a request's checks counts in a skill that is named for that. */
const NAMED_FOR_CHECKS = /\b(?:prs?|mrs?|ci|checks|request)\b/i;
const SPECIAL_REQUEST = /releas|backport|cherry|bump|changelog|publish|version|upgrade|dependabot/i;

/** A skill for use "before opening a PR" opens none. */
const EARLIER_WORK = /\bbefore .*/i;
/** Nor does one that a reviewer may consult, as in "use when reviewing a PR", unless it is named for that work. */
const WHILE_REVIEWING = /\breviewing\b/gi;
const FORBIDS = /\b(?:never|not|don't|avoid|forbidden|prohibited)\b/i;

function skillChannel(
  { path, frontMatter, blocks, agents = [] }: GuidanceDocument,
  hosts: readonly Host[],
): AgentChannel[] {
  if (SPECIAL_REQUEST.test(path)) return [];
  const name = /^skill\.md$/i.test(baseName(path)) ? baseName(directoryOf(path)) : baseName(path).replace(/\.md$/, '');
  const purpose =
    frontMatter.get('description').string() ?? blocks.find(({ kind }) => kind === 'paragraph')?.text ?? '';
  const drives = (text: string) =>
    hosts.some(
      (host) => host.drivesRequests?.test(text) || (NAMED_FOR_CHECKS.test(name) && host.readsChecks?.test(text)),
    );
  const command = blocks.find(
    ({ kind, text, section }) => drives(text) && (kind === 'code' || !FORBIDS.test(`${section.at(-1)} ${text}`)),
  );

  const isForRequests = NAMED_FOR_CHECKS.test(name) || /review/i.test(name);
  const isItsPurpose = (isForRequests ? purpose : purpose.replace(WHILE_REVIEWING, ''))
    .split(/[.;] /)
    .some((clause) => REQUEST_PURPOSE.test(clause.replace(EARLIER_WORK, '')) && !FORBIDS.test(clause));
  if (!command && !isItsPurpose) return [];
  const title = `The skill or command "${name}" opens, checks or merges requests`;
  return [{ title, agents, location: { path, line: command?.line ?? 1 } }];
}

/** Host MCP servers, and skills or agent commands that open, check or merge ordinary requests. */
export function agentChannelsOf(facts: Facts): AgentChannel[] {
  const { scope, agent: viewer } = facts.lens;
  const { hosts } = facts.knowledge;
  const reachesHost = (name: string, target: string) =>
    hosts.some(({ mcpName, mcpTarget }) => mcpName?.test(name.replace(SERVER_WORDS, '')) || mcpTarget?.test(target));
  const servers = facts
    .through(WHOLE)
    .agents.mcpServers.filter(({ name, target }) => target !== '' && reachesHost(name, target))
    .map(({ name, agent, location }) => ({
      title: `The MCP server "${name}" connects agents to the host`,
      agents: [agent],
      location,
    }));
  const skills = facts.through({ scope }).guidance.documents.filter(isForOneTask);
  return [...servers, ...skills.flatMap((skill) => skillChannel(skill, hosts))].filter(
    ({ agents }) => viewer === undefined || agents.includes(viewer),
  );
}
