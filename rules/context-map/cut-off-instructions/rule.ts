import { cite, defineRule, listOf, overlaps, WHOLE } from '../../../core/unstable.js';
import { type CutOff, cutOffsUnder } from './cut-offs.js';

const FEW_LINES = 10;
const SLIGHT_EXCESS = 1.05;

const isSlight = ({ size = Infinity, lostLines = Infinity }: CutOff, limit: number): boolean =>
  lostLines <= FEW_LINES && size <= limit * SLIGHT_EXCESS;

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    docs: {
      description: 'Instructions fit within the size that their agent reads.',
      details:
        'Codex joins the `AGENTS.md` files from the root down to the folder where it starts, and stops at 32 KiB, ' +
        'or at `project_doc_max_bytes` from `.codex/config.toml`. Windsurf reads 12,000 characters of each rule ' +
        'file. Claude Code skips a file of more than 4 MiB. Each agent gets one finding, where the loss begins. ' +
        'It is a note when at most ten lines, and a twentieth of the text, are lost.',
      examples: {
        failing: {
          '.codex/config.toml': 'project_doc_max_bytes = 40\n',
          'AGENTS.md': 'Run `make test` after every change.\n',
          'api/AGENTS.md': 'Never log a request body.\n',
        },
        passing: {
          'AGENTS.md': 'Run `make test` after every change.\n',
          'api/AGENTS.md': 'Never log a request body.\n',
        },
      },
    },
    messages: {
      cut: {
        message:
          '{{agent}} stops reading at this line: {{size}} {{unit}} in {{files}} exceed its limit of {{limit}}.{{more}}',
        cost: 'The instructions from here on never reach the agent, and nothing says so.',
        repair: 'Shorten the text, and move the details to documents that it links to.',
      },
      cutInFolder: {
        message:
          'When {{agent}} starts in this folder, it stops reading at this line: ' +
          '{{size}} {{unit}} in {{files}} exceed its limit of {{limit}}.{{more}}',
        cost: 'The instructions closest to the work are the ones that are lost, and nothing says so.',
        repair: 'Shorten these files, or raise `project_doc_max_bytes` in .codex/config.toml.',
      },
      skipped: {
        message: '{{agent}} skips {{files}}, which is over its limit of {{limit}} {{unit}}.{{more}}',
        cost: 'None of these instructions reach the agent.',
        repair: 'Shorten the file, and move the details to documents that it links to.',
      },
    },
  },
  check(context) {
    const { knowledge, lens } = context.facts;
    const { agents } = context.facts.through(WHOLE);
    const inScope = agents.instructions.filter(({ directory }) => overlaps(directory, lens.scope));
    for (const { id, title: agent, sizeLimit } of knowledge.agents) {
      const limit = (lens.agent ?? id) === id ? sizeLimit?.(context.facts.files) : undefined;
      if (!limit) continue;
      const loaded = inScope.filter((file) => file.agents.includes(id));
      const [first, ...others] = cutOffsUnder(limit, loaded, context.facts.files);
      if (!first) continue;
      const { location, files, size } = first;
      const more = others.length > 0 ? ` The same happens in ${listOf(others.map((it) => it.location.path))}.` : '';
      const cut = files.length > 1 ? 'cutInFolder' : 'cut';
      context.report({
        messageId: size === undefined ? 'skipped' : cut,
        location,
        key: agent,
        suspected: [first, ...others].every((cutOff) => isSlight(cutOff, limit.size)),
        data: { agent, files: listOf(files), size: size ?? limit.size, limit: limit.size, unit: limit.unit, more },
        evidence: [first, ...others].map((cutOff) => cite(cutOff, `${agent} reads no further.`)),
      });
    }
  },
});
