import { isTemplate, pathIn } from '../../catalog/conventions/paths.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import { useOfArgument } from '../../catalog/tools/file-arguments.js';
import { createToolMatcher } from '../../catalog/tools/match.js';
import { programNames } from '../../catalog/tools/program.js';
import type { Selection } from '../../catalog/tools/selections.js';
import { namesOfTool, toolboxOf } from '../../catalog/tools/toolbox.js';
import type { Invocation } from '../../catalog/tools/types.js';
import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

/** Tells what the arguments of a call select, for any run of the command graph. */
export function createSelector(files: Files, knowledge: Knowledge): (call: Invocation) => Selection[] {
  const matchTool = createToolMatcher(knowledge.tools, files);
  const tools = toolboxOf(knowledge.tools).tools.filter((tool) => tool.selections);
  const runners = knowledge.taskRunners.filter((runner) => runner.selections);

  function filesOf(call: Invocation): Selection[] {
    const effects = matchTool(call)?.effects ?? [];
    return call.argv.flatMap((name, index) => {
      if (index === 0 || name.startsWith('-') || useOfArgument(call, index, effects) !== 'read') return [];
      const path = isTemplate(pathIn(name)) ? undefined : joinPath(call.directory, pathIn(name));
      if (path === undefined || files.isIgnored(path) || files.isOutOfSight(path)) return [];
      // Many test runners take an operand as part of a path.
      const selectsAny = files.exists(path) || files.all.some((other) => other.includes(pathIn(name)));
      return { kind: 'file' as const, name, selectsAny, searched: call.directory || 'the repository' };
    });
  }

  return (call) => {
    const names = programNames(call.argv[0] ?? '');
    const isCalled = (programs: readonly string[]) => programs.some((program) => names.includes(program));
    const readers = [
      ...tools.filter((tool) => isCalled(namesOfTool(tool))),
      ...runners.filter((runner) => isCalled(runner.programs)),
    ];
    return [...readers.flatMap((reader) => reader.selections?.(call, files) ?? []), ...filesOf(call)];
  };
}
