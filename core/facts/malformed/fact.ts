import { isCertainlyMalformed } from '../../catalog/tools/malformed-settings.js';
import type { Diagnostic } from '../../model/evidence.js';
import { directoryOf, overlaps } from '../../paths.js';
import type { FactDefinition } from '../types.js';

export const malformedFiles: FactDefinition<readonly Diagnostic[]> = {
  read({ facts, files, knowledge, diagnostics }) {
    // Reading these is what opens the CI, task, hook and agent files.
    void [facts.ci.jobs, facts.graph.tasks, facts.gitHooks, facts.agents.hooks, facts.agents.mcpServers];
    const data = diagnostics()
      .filter(({ kind, path }) => kind === 'malformed' && files.isOwn(path) && !files.shared.folderOf(path))
      .filter((diagnostic) => isCertainlyMalformed(diagnostic, files.peek(diagnostic.path) ?? ''));
    return [...data, ...knowledge.taskRunners.flatMap((runner) => runner.malformed?.(files) ?? [])];
  },
  narrow: (malformed, { scope }) =>
    malformed.filter(({ path }) => path.startsWith('.') || overlaps(directoryOf(path), scope)),
};
