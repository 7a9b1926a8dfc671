import { isCertainlyMalformed } from '../../catalog/tools/malformed-settings.js';
import type { Diagnostic } from '../../model/evidence.js';
import { directoryOf, overlaps } from '../../paths.js';
import { spacedRecipeIn } from '../../syntax/make/spaced-recipe.js';
import type { FactDefinition } from '../types.js';

export const malformedFiles: FactDefinition<readonly Diagnostic[]> = {
  read({ facts, files, diagnostics }) {
    // Reading these is what opens the CI, task, hook and agent files.
    void [facts.ci.jobs, facts.graph.tasks, facts.gitHooks, facts.agents.hooks, facts.agents.mcpServers];
    const data = diagnostics()
      .filter(({ kind, path }) => kind === 'malformed' && files.isOwn(path))
      .filter((diagnostic) => isCertainlyMalformed(diagnostic, files.peek(diagnostic.path) ?? ''));
    const makefiles = files.named('Makefile', 'GNUmakefile').filter(files.isOwn);
    return [...data, ...makefiles.flatMap((path) => spacedRecipeIn(path, files))];
  },
  narrow: (malformed, { scope }) =>
    malformed.filter(({ path }) => path.startsWith('.') || overlaps(directoryOf(path), scope)),
};
