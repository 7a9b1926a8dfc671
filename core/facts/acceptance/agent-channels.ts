import { baseName, directoryOf } from '../../paths.js';
import { isForOneTask } from '../guidance/discovery.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { Facts } from '../types.js';
import type { AgentChannel } from './types.js';

const HOST_NAME =
  /^(?:mcp[-_])?(?:git(?:hub|lab|ea)|forgejo|bitbucket|azure[-_]?devops|aone|yunxiao)(?:[-_]mcp)?(?:[-_]server)?$/i;
const HOST_TARGETS = [
  /githubcopilot\.com\/mcp|\/api\/v4\/mcp|@azure-devops\/mcp/,
  /(?:github|gitlab|gitea|bitbucket)-mcp|(?:server|mcp)-git(?:hub|lab)/,
];

const REQUEST_COMMANDS = [
  /\b(?:gh pr|glab mr|az repos pr|tea pr) (?:create|merge|review|ready|approve)\b/,
  /\bgt submit\b/,
  /(?:create|merge)_(?:pull|merge)_request/,
];
const REQUEST_PURPOSE =
  /\b(?:open|create|submit|merge|land|review)(?:s|ing)? (?:[\w-]+ ){0,2}(?:(?:pull|merge) request|[PM]R)s?\b/i;
/** Reading a request's checks counts in a skill that is named for that. */
const READS_CHECKS = /\bgh pr checks\b|\bglab ci (?:status|view)\b/;
const NAMED_FOR_CHECKS = /\b(?:prs?|mrs?|ci|checks|request)\b/i;
const SPECIAL_REQUEST = /releas|backport|cherry|bump|changelog|publish|version|upgrade|dependabot/i;

/** A skill for use "before opening a PR" opens none. */
const EARLIER_WORK = /\bbefore .*/i;
const FORBIDS = /\b(?:never|not|don't|avoid|forbidden|prohibited)\b/i;

function skillChannel({ path, frontMatter, blocks, agents = [] }: GuidanceDocument): AgentChannel[] {
  if (SPECIAL_REQUEST.test(path)) return [];
  const name = /^skill\.md$/i.test(baseName(path)) ? baseName(directoryOf(path)) : baseName(path).replace(/\.md$/, '');
  const purpose =
    frontMatter.get('description').string() ?? blocks.find(({ kind }) => kind === 'paragraph')?.text ?? '';
  const drives = (text: string) =>
    REQUEST_COMMANDS.some((command) => command.test(text)) || (NAMED_FOR_CHECKS.test(name) && READS_CHECKS.test(text));
  const command = blocks.find(
    ({ kind, text, section }) => drives(text) && (kind === 'code' || !FORBIDS.test(`${section.at(-1)} ${text}`)),
  );

  const isItsPurpose = purpose
    .split(/[.;] /)
    .some((clause) => REQUEST_PURPOSE.test(clause.replace(EARLIER_WORK, '')) && !FORBIDS.test(clause));
  if (!command && !isItsPurpose) return [];
  const title = `The skill or command "${name}" opens, checks or merges requests`;
  return [{ title, agents, location: { path, line: command?.line ?? 1 } }];
}

export function agentChannelsOf({ agents, guidance }: Facts): AgentChannel[] {
  const servers = agents.mcpServers
    .filter(
      ({ name, target }) => target !== '' && (HOST_NAME.test(name) || HOST_TARGETS.some((host) => host.test(target))),
    )
    .map(({ name, agent, location }) => ({
      title: `The MCP server "${name}" connects agents to the host`,
      agents: [agent],
      location,
    }));
  const skills = guidance.documents.filter(isForOneTask);
  return [...servers, ...skills.flatMap(skillChannel)];
}
