// An organisation's starter files, for `init --template`.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { compareText } from '../../core/collections.js';
import { besideLinter, PACK_KEYWORD } from '../../core/config/installed-packs.js';
import { CONFIG_FILES } from '../../core/config/sources.js';
import { isCode } from '../../core/config/trust.js';
import { UsageError } from '../../core/errors.js';
import { childPath } from '../../core/paths.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { isFolder, isInGitFolder } from '../../core/system/native-paths.js';

/** Where a template of one file goes, by its extension. */
const PLACES = new Map([
  ['.md', 'AGENTS.md'],
  ['.yaml', '.fluencyrc.yaml'],
  ['.yml', '.fluencyrc.yaml'],
  ['.json', '.fluencyrc.json'],
]);
const MOST_FILES = 200;

export const isConfigFile = ({ path }: FileChange): boolean => path !== 'package.json' && CONFIG_FILES.includes(path);

/** A path, or a pack: its `template` folder, or the path in it that follows its name. */
function find(name: string, snapshot: Snapshot): string {
  const isPack = (folder: string) => existsSync(join(folder, 'package.json'));
  if (existsSync(name)) return isPack(name) && isFolder(join(name, 'template')) ? join(name, 'template') : name;
  const installed = besideLinter(name, snapshot);
  const ofProject = join(snapshot.root ?? '', 'node_modules', name);
  const place = installed?.isPack && !existsSync(ofProject) ? join(installed.modules, name) : ofProject;
  const template = isPack(place) ? join(place, 'template') : place;
  if (existsSync(template)) return template;
  const lack = existsSync(place)
    ? 'The pack has no folder "template".'
    : `It is no file or folder, and none in an installed package with the keyword "${PACK_KEYWORD}".`;
  throw new UsageError(`--template ${name}: ${lack}`);
}

/** Links are passed over, since one could bring any file of this machine into the repository. */
function* pathsIn(top: string, folder = ''): Generator<string> {
  for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
    const path = childPath(folder, entry.name);
    if (isInGitFolder(path) || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) yield* pathsIn(top, path);
    else if (entry.isFile()) yield path;
  }
}

const fileAt = (file: string, path: string): FileChange => ({
  path,
  content: readFileSync(file),
  executable: (statSync(file).mode & 0o100) !== 0,
});

export function readTemplate(name: string, snapshot: Snapshot): FileChange[] {
  const refusal = (problem: string) => new UsageError(`--template ${name}: ${problem}`);
  if (name === '') throw new UsageError('The name for --template is empty.');
  const place = find(name, snapshot);
  if (!isFolder(place)) {
    const path = basename(place) === '.fluencyrc' ? '.fluencyrc' : PLACES.get(extname(place));
    if (!path) throw refusal('A single file must be Markdown for AGENTS.md, or a YAML or JSON configuration.');
    return [fileAt(place, path)];
  }
  const files: FileChange[] = [];
  for (const path of pathsIn(place)) {
    if (files.push(fileAt(join(place, path), path)) > MOST_FILES) throw refusal(`It has over ${MOST_FILES} files.`);
  }
  if (files.length === 0) throw refusal('It has no files.');
  const code = files.find((file) => isConfigFile(file) && isCode({ file: file.path, label: file.path }));
  if (code) throw refusal(`${code.path} is code. Give a YAML or JSON configuration, and keep the code in a pack.`);
  return files.sort((a, b) => compareText(a.path, b.path));
}
