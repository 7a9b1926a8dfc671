import { activeLines } from '../../catalog/tools/settings.js';
import { namesOfTool, settingsFilesOf, settingsSectionsOf, toolboxOf } from '../../catalog/tools/toolbox.js';
import type { Tool } from '../../catalog/tools/types.js';
import type { Location } from '../../model/evidence.js';
import { directoryOf, extensionOf, overlaps } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import { type CheckContext, isAside } from './context.js';
import type { ConfiguredTool } from './types.js';

const MOST_OF_A_NAME = 20;

function sectionIn(path: string, key: string, files: Files): Location | undefined {
  const extension = extensionOf(path);
  if (extension === '.json' || extension === '.toml') {
    const node = (extension === '.json' ? files.json(path) : files.toml(path)).get(...key.split('.'));
    return node.exists ? node.location : undefined;
  }
  const line = lineMatching(files.text(path) ?? '', extension === '.xml' ? `>${key}<` : `[${key}]`);
  return line === undefined ? undefined : { path, line };
}

function locate(tool: Tool, context: CheckContext): Location | undefined {
  const { files, scope } = context;
  const own = (...names: string[]) =>
    files
      .named(...names)
      .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), scope) && !isAside(context.facts, path))
      .toSorted((a, b) => a.length - b.length)
      .slice(0, MOST_OF_A_NAME);

  const path = own(...settingsFilesOf(tool)).find(
    (candidate) => activeLines(files, candidate).join('').trim().length > 2,
  );
  if (path !== undefined) return { path, line: 1 };
  for (const { file, key } of settingsSectionsOf(tool)) {
    for (const shared of own(file)) {
      const location = sectionIn(shared, key, files);
      if (location) return location;
    }
  }
  return undefined;
}

export function findConfiguredTools(context: CheckContext): ConfiguredTool[] {
  return toolboxOf(context.facts.knowledge.tools).tools.flatMap((tool) => {
    if (!tool.settings) return [];
    const location = locate(tool, context);
    const { check: command, servesEditors = false, runBy = [] } = tool.settings;
    const names = [...namesOfTool(tool), ...runBy];
    return location ? [{ title: tool.title, location, command, servesEditors, names }] : [];
  });
}
