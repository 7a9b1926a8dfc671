// The known agents, and which of them are verified, from the catalog and the suite's rows and stored answers.
import { AGENTS } from '../../core/catalog/agents/table.js';
import { unique } from '../../core/collections.js';
import { AGENT_IDS, scenesOf, storedAnswers } from '../../tests/agents/suite/agents.js';
import { block, code, opening, section, table } from './markdown.mjs';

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
  return [title, code(id), versions.join(', '), topics.join(', '), ONLY_DOCUMENTED[id] ?? ''];
}

const named = (agents) => agents.map(({ id, title }) => `${title} (${code(id)})`).join(', ');

export async function agentPage() {
  const known = AGENTS.filter(({ loadingUnknown }) => !loadingUnknown);
  const verified = await Promise.all(known.filter(({ id }) => AGENT_IDS.includes(id)).map(rowOf));
  return [
    ...opening('the catalog and tests/agents', 'Known agents'),
    ...block(['`--agent` and the key `agents` take the id of a verified or documented agent.']),
    ...section('Verified', [
      "The agent's own program was [asked](../accuracy.md#agents), and the linter agrees with its answers.",
      ...block(table(['Agent', 'Id', 'Version', 'Verified', 'Only documented'], verified)),
    ]),
    ...section('Documented', [
      'For these, the linter follows what is documented, and reports only a plain slip. A key, a tool or an event that it',
      'does not know is taken for a newer one.',
      ...block([`${named(known.filter(({ id }) => !AGENT_IDS.includes(id)))}.`]),
    ]),
    ...section('Recognized', [
      'What these load is not known, so they get no score.',
      ...block([`${named(AGENTS.filter(({ loadingUnknown }) => loadingUnknown))}.`]),
    ]),
  ];
}
