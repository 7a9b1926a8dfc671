import { childPath } from '../../../paths.js';
import { advisedCheckOf } from '../../tools/built-in.js';
import { expandMembers, hostAfter, manifestsNamed, TOML_PACKAGE } from '../support.js';
import type { Ecosystem } from '../types.js';
import { imports } from './imports.js';
import { read } from './manifests.js';
import { exactRequirements } from './pinning.js';
import { variables } from './variables.js';

export const python: Ecosystem = {
  id: 'python',
  extensions: ['.py', '.pyx'],
  moduleMarker: '__init__.py',
  manifests: manifestsNamed(
    'pyproject.toml',
    'setup.py',
    'setup.cfg',
    'Pipfile',
    'requirements.txt',
    'requirements-dev.txt',
    'requirements.in',
    'environment.yml',
    'environment.yaml',
  ),
  read,
  members(directory, files) {
    const workspace = files.toml(childPath(directory, 'pyproject.toml')).get('tool', 'uv', 'workspace');
    const excluded = workspace.get('exclude').strings();
    const globs = [...workspace.get('members').strings(), ...excluded.map((glob) => `!${glob}`)];
    return expandMembers(files, directory, globs, 'pyproject.toml');
  },
  projectMarkers: ['pyproject.toml', 'setup.py'],
  settingsPrograms: ['setup.py', 'noxfile.py'],
  vendoredFolders: ['site_packages', '.venv', 'venv'],
  runtimes: {
    known: [{ name: 'Python', tools: ['python'], files: ['.python-version'], images: ['python'] }],
    fields: [
      ['pyproject.toml', 'Python', 'range', ['project', 'requires-python']],
      ['pyproject.toml', 'Python', 'range', ['tool', 'poetry', 'dependencies', 'python']],
      ['setup.py', 'Python', 'range', /python_requires ?= ?["']([^"'\n]+)/],
      ['setup.cfg', 'Python', 'range', /^python_requires ?= ?(.+)/m],
      ['Pipfile', 'Python', 'pin', ['requires', 'python_version']],
      ['environment.yml', 'Python', 'range', /- python ?([=<>][^\s#]+)/],
      ['runtime.txt', 'Python', 'pin', /^python-(\S+)/],
    ],
  },
  packageManagers: {
    language: 'Python',
    lockfiles: new Map([
      ['uv.lock', 'uv'],
      ['poetry.lock', 'poetry'],
      ['pdm.lock', 'pdm'],
      ['Pipfile.lock', 'pipenv'],
    ]),
  },
  registries: [
    { files: ['requirements.txt', 'pip.conf'], pattern: hostAfter('(?:index-url|^-i)[ =]{1,3}') },
    { files: ['pyproject.toml', 'uv.toml', 'Pipfile'], pattern: hostAfter('^(?:index-)?url = ') },
  ],
  databaseSettings: [{ files: ['settings.py'], pattern: /["']django\.(?:contrib\.gis\.)?db\.backends\.(\w+)/g }],
  variables,
  exactVersions: exactRequirements,
  lockfiles: [
    ['uv.lock', TOML_PACKAGE],
    ['poetry.lock', TOML_PACKAGE],
    ['pdm.lock', TOML_PACKAGE],
    ['pylock.toml', TOML_PACKAGE],
    ['Pipfile.lock', /"version"/],
    ['pixi.lock', /^packages:/m],
    ['conda-lock.yml', /^package:/m],
    ['requirements.lock', /==/],
  ],
  imports,
  advice: {
    runtime: '`requires-python` or `.python-version`',
    pinning: 'a lockfile or fully pinned requirements',
    linter: `\`${advisedCheckOf('python')}\``,
    scanner: '`pip-audit`',
    formatter: '`ruff format .`',
  },
};
