import { homeOf } from '../../catalog/containers/home.js';
import type { Runtime, VersionField, VersionKind } from '../../catalog/ecosystems/types.js';
import { VERSION_MANAGERS } from '../../catalog/version-managers/table.js';
import type { Location } from '../../model/evidence.js';
import { withoutComments } from '../../syntax/comments.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder } from '../../text.js';
import { type Area, filesNamed, serving } from './area.js';
import type { RuntimeVersion } from './types.js';

interface KnownRuntime extends Runtime {
  ecosystem: string;
}

/** A name such as `stable` or `latest` moves, so it pins nothing. A named LTS line does not. */
const NAMES_A_VERSION = /\d|^lts\/[a-z]/;

export const knownRuntimes = ({ ecosystems }: Area): KnownRuntime[] =>
  ecosystems.all.flatMap(({ id, runtimes }) => (runtimes?.known ?? []).map((known) => ({ ...known, ecosystem: id })));

/** The files of version managers, with the tools that each lists. */
export const toolLists = (area: Area) =>
  VERSION_MANAGERS.flatMap((manager) =>
    filesNamed(area, ...manager.files)
      .filter((path) => manager.owns?.(path) ?? true)
      .map((path) => ({ path, manager, tools: manager.tools(path, area.files) })),
  );

function dataOf(files: Files, path: string): DataNode {
  if (path.endsWith('.json')) return files.json(path);
  return path.endsWith('.yaml') ? files.yaml(path) : files.toml(path);
}

function versionAt(runtime: KnownRuntime, kind: VersionKind, version: string, location: Location): RuntimeVersion[] {
  if (!NAMES_A_VERSION.test(version)) return [];
  const { name, ecosystem } = runtime;
  return [{ runtime: name, ecosystem, version: version.trim(), kind, directory: homeOf(location.path), location }];
}

function readField(files: Files, path: string, runtime: KnownRuntime, [, , kind, place]: VersionField) {
  if (place instanceof RegExp) {
    const written = files.text(path) ?? '';
    const text = runtime.inComment ? written : withoutComments(written, 'whole-line');
    const match = place.exec(text);
    return match ? versionAt(runtime, kind, match[1] ?? '', { path, line: lineFinder(text)(match.index) }) : [];
  }
  const node = dataOf(files, path).get(...place);
  return versionAt(runtime, kind, node.string() ?? '', { path, line: node.location.line });
}

function readVersionFile(files: Files, path: string, runtime: KnownRuntime): RuntimeVersion[] {
  const lines = withoutComments(files.text(path) ?? '', 'whole-line').split('\n');
  const index = lines.findIndex((line) => line.trim() !== '');
  return versionAt(runtime, 'pin', lines[index] ?? '', { path, line: index + 1 });
}

export function readRuntimes(area: Area): RuntimeVersion[] {
  const { files, projects, ecosystems } = area;
  const known = knownRuntimes(area);
  const readFields = (fields: readonly VersionField[] = [], pathsOf: (file: string) => string[]) =>
    fields.flatMap((field) => {
      const runtime = known.find(({ name }) => name === field[1]);
      return runtime ? pathsOf(field[0]).flatMap((path) => readField(files, path, runtime, field)) : [];
    });

  const inOwnFiles = known.flatMap((runtime) =>
    filesNamed(area, ...(runtime.files ?? [])).flatMap((path) => readVersionFile(files, path, runtime)),
  );
  const managed = toolLists(area).flatMap(({ path, tools }) =>
    tools.flatMap(({ name, version, line }) => {
      const runtime = known.find((each) => each.tools.includes(name));
      return runtime ? versionAt(runtime, 'pin', version, { path, line }) : [];
    }),
  );
  const inNamedFiles = ecosystems.all.flatMap(({ runtimes }) =>
    readFields(runtimes?.fields, (name) => filesNamed(area, name)),
  );
  const inProjectFiles = ecosystems.all.flatMap(({ id, runtimes }) => {
    if (!runtimes?.fieldsByEnding) return [];
    const own = projects.main.filter(({ ecosystem }) => ecosystem === id);
    const paths = own.flatMap((project) => runtimes.filesOf?.(project, files) ?? project.location.path);
    return readFields(runtimes.fieldsByEnding, (ending) =>
      serving(
        area,
        paths.filter((path) => path.endsWith(ending)),
      ),
    );
  });
  return [...inOwnFiles, ...managed, ...inNamedFiles, ...inProjectFiles];
}
