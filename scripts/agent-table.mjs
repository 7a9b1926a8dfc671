// The page of the manual that says which agents are verified. It is made from the suite's rows and stored answers.
import { AGENTS } from '../core/catalog/agents/table.js';
import { unique } from '../core/collections.js';
import { table } from '../formatters/text/markdown.js';
import { AGENT_IDS, scenesOf, storedAnswers } from '../tests/agents/suite/agents.js';

/** What the linter reads for a verified agent that its command-line tool cannot show. */
const ONLY_DOCUMENTED = {
  'claude-code': 'Hooks in front matter, and hooks that are not commands',
  codex: 'The cloud agent',
  copilot: "The editor's settings and prompts, and the cloud agent's set-up job",
  'gemini-cli': 'The sandbox',
};

async function rowOf({ id, title }) {
  const versions = unique(Object.values(storedAnswers(id)).map(({ version }) => version));
  const topics = unique((await scenesOf(id)).map(({ topic }) => topic));
  return [title, versions.join(', '), topics.join(', '), ONLY_DOCUMENTED[id] ?? ''];
}

export async function agentPage() {
  const known = AGENTS.filter(({ loadingUnknown }) => !loadingUnknown);
  const others = known.filter(({ id }) => !AGENT_IDS.includes(id)).map(({ title }) => title);
  const verified = await Promise.all(known.filter(({ id }) => AGENT_IDS.includes(id)).map(rowOf));
  const rows = [...verified, [others.join(', '), '', 'Nothing', 'All']];
  return [
    '<!-- Generated from tests/agents by `npm run docs`. Do not edit. -->',
    '',
    '# Verified agents',
    '',
    "*Verified* means that the agent's own program was [asked](conformance.md), and that the linter agrees with its answers.",
    'For the rest, the linter follows what is documented, and reports only a plain slip. A key, a tool or an event that it',
    'does not know is taken for a newer one.',
    '',
    ...table(['Agent', 'Version', 'Verified', 'Only documented'], rows),
  ];
}
