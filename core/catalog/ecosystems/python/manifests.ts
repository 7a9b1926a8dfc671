import { unique } from '../../../collections.js';
import { ancestry, baseName, childPath, directoryOf } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { toolsOf } from '../../tools/built-in.js';
import { captures } from '../support.js';
import type { Manifest } from '../types.js';

const TOOL_FILES = [
  ['uv.lock', 'uv'],
  ['poetry.lock', 'poetry'],
  ['pdm.lock', 'pdm'],
  ['pixi.lock', 'pixi'],
  ['Pipfile', 'pipenv'],
] as const;
const TOOL_TABLES = ['uv', 'poetry', 'pdm', 'pixi'];
const REQUIREMENTS_FILE = /^(?:[\w.]{1,20}[-_])?requirements[\w.-]{0,40}\.(?:txt|in)$/i;
const REQUIREMENT_NAME = /^[A-Za-z0-9][\w.-]*/;
const QUOTED_REQUIREMENT = /["']([A-Za-z][\w.-]{0,60})(?:["'[]| ?[<>=~!]=)/g;
const SETUP_CALL = /\bsetup\s{0,4}\(/;

/** The requirements files of a folder, and those in its `requirements` folder. */
export function requirementsFiles(directory: string, files: Files): string[] {
  const beside = files.children(directory).filter((name) => REQUIREMENTS_FILE.test(name));
  const below = files.under(childPath(directory, 'requirements')).filter((path) => /\.(?:txt|in)$/.test(path));
  return [...beside.map((name) => childPath(directory, name)), ...below];
}

/** The lines of a requirements file that name a package. */
export function requirementLines(path: string, files: Files): string[] {
  const lines = (files.text(path) ?? '').split('\n').map((line) => line.trim());
  return lines.filter((line) => REQUIREMENT_NAME.test(line));
}

function pyprojectRequirements(pyproject: DataNode): string[] {
  const groups = [pyproject.get('project', 'optional-dependencies'), pyproject.get('dependency-groups')];
  const poetry = pyproject.get('tool', 'poetry');
  const poetryGroups = poetry.get('group').entries();
  return [
    ...pyproject.get('project', 'dependencies').strings(),
    ...pyproject.get('tool', 'uv', 'dev-dependencies').strings(),
    ...groups.flatMap((table) => table.entries().flatMap(([, list]) => list.strings())),
    ...[poetry, ...poetryGroups.map(([, group]) => group)].flatMap((table) => table.get('dependencies').keys()),
    ...poetry.get('dev-dependencies').keys(),
  ];
}

function dependenciesOf(directory: string, files: Files): string[] {
  const at = (name: string) => childPath(directory, name);
  const pipfile = files.toml(at('Pipfile'));
  const setup = files.text(at('setup.py')) ?? '';
  const requirements = [
    ...pyprojectRequirements(files.toml(at('pyproject.toml'))),
    ...requirementsFiles(directory, files).flatMap((path) => requirementLines(path, files)),
    ...['packages', 'dev-packages'].flatMap((key) => pipfile.get(key).keys()),
    ...files.yaml(at('environment.yml')).get('dependencies').strings(),
    ...(setup.match(/_requires?\s?=\s?[[{][^\]]{0,4000}/g) ?? []).flatMap((list) => captures(list, QUOTED_REQUIREMENT)),
  ];
  const names = requirements.flatMap((requirement) => REQUIREMENT_NAME.exec(requirement)?.[0] ?? []);
  return unique(names.map((name) => name.toLowerCase().replaceAll('_', '-'))).filter((name) => name !== 'python');
}

function toolOf(directory: string, files: Files): string {
  for (const folder of ancestry(directory)) {
    const tables = files.toml(childPath(folder, 'pyproject.toml')).get('tool');
    const shown = TOOL_FILES.find(([name]) => files.isFile(childPath(folder, name)))?.[1];
    const tool = shown ?? TOOL_TABLES.find((name) => tables.get(name).exists);
    if (tool) return tool;
  }
  return 'pip';
}

function describesProject(path: string, files: Files): boolean {
  const name = baseName(path).toLowerCase();
  if (name === 'pyproject.toml') {
    const pyproject = files.toml(path);
    const tables = ['project', 'build-system', 'dependency-groups'].map((key) => pyproject.get(key));
    return [...tables, ...TOOL_TABLES.map((key) => pyproject.get('tool', key))].some((table) => table.exists);
  }
  const text = files.text(path) ?? '';
  if (name === 'setup.py') return SETUP_CALL.test(text) && /setuptools|distutils|skbuild/.test(text);
  if (name === 'setup.cfg') return text.includes('[metadata]');
  if (name === 'pipfile') return text.includes('packages]');
  if (name.startsWith('environment.')) return /^dependencies:/m.test(text);
  // Beside a project's tests or tools, a requirements file only adds to that project.
  const above = ancestry(directoryOf(path)).slice(1);
  const isPart = above.some((folder) => files.toml(childPath(folder, 'pyproject.toml')).get('project').exists);
  return !isPart && files.roleOf(path) !== 'tests' && requirementLines(path, files).length > 0;
}

function installCommand(tool: string, manifest: string): string {
  if (tool === 'uv') return 'uv sync';
  if (tool !== 'pip') return `${tool} install`;
  if (manifest.startsWith('environment.')) return `conda env create -f ${manifest}`;
  return REQUIREMENTS_FILE.test(manifest) ? `pip install -r ${manifest}` : 'pip install -e .';
}

export function read(path: string, files: Files): Manifest | undefined {
  if (!describesProject(path, files)) return undefined;
  const directory = directoryOf(path);
  const pyproject = files.toml(childPath(directory, 'pyproject.toml'));
  const tool = toolOf(directory, files);
  const dependencies = dependenciesOf(directory, files);
  const chosen = toolsOf('python').find(({ tests }) => tests?.isUsedBy?.(directory, dependencies, files));
  const runner = chosen?.title ?? 'python -m unittest';
  const isPackage = pyproject.get('build-system').exists || baseName(path).startsWith('setup.');
  const build = ['uv', 'poetry', 'pdm'].includes(tool) ? `${tool} build` : 'python -m build';
  return {
    name: pyproject.get('project', 'name').string() ?? pyproject.get('tool', 'poetry', 'name').string(),
    tool,
    dependencies,
    commands: {
      install: installCommand(tool, baseName(path)),
      build: isPackage ? build : undefined,
      test: tool === 'pip' ? runner : `${tool} run ${runner}`,
    },
  };
}
