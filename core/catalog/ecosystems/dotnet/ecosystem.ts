import { posix } from 'node:path';
import { descendantElements } from '../../../syntax/data/xml.js';
import { exactUnlessFloating, hostAfter, readsMatching, variablePattern } from '../support.js';
import type { Ecosystem } from '../types.js';
import { imports } from './imports.js';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(?:cs|fs|vb)proj$/;
const COMMANDS = { install: 'dotnet restore', build: 'dotnet build', test: 'dotnet test' };

const DOTNET_TARGET = /<TargetFrameworks?>[^<]{0,80}?(net[a-z]{0,8}\d[^<]*)</;

export const dotnet: Ecosystem = {
  id: 'dotnet',
  extensions: ['.cs', '.fs', '.vb', '.razor'],
  manifests(files) {
    const projects = files.all.filter((path) => path.endsWith('proj') && PROJECT.test(path));
    // Without such a project, a solution is one for C++.
    return projects.length === 0 ? [] : [...projects, ...files.all.filter((path) => SOLUTION.test(path))];
  },
  read(path, files) {
    const { name } = posix.parse(path);
    if (SOLUTION.test(path)) {
      return files.text(path)?.includes('proj')
        ? { name, tool: 'dotnet', dependencies: [], commands: COMMANDS }
        : undefined;
    }
    const project = files.xml(path);
    if (project?.name !== 'Project') return undefined;
    const references = descendantElements(project, 'PackageReference');
    const dependencies = references.flatMap(({ attributes }) => attributes.Include ?? []);
    return { name, tool: 'dotnet', dependencies, commands: COMMANDS };
  },
  runtimes: {
    known: [{ name: '.NET', tools: ['dotnet', 'dotnet-core'] }],
    fields: [
      ['global.json', '.NET', 'minimum', ['sdk', 'version']],
      ['Directory.Build.props', '.NET', 'range', DOTNET_TARGET],
    ],
    fieldsByEnding: [['proj', '.NET', 'range', DOTNET_TARGET]],
    incomparable: true,
  },
  registries: [{ files: ['nuget.config'], pattern: hostAfter(' value=') }],
  variables: { reads: readsMatching(variablePattern(String.raw`\bGetEnvironmentVariable\("NAME"\)`)) },
  tests: { inOwnProjects: true },
  exactVersions: exactUnlessFloating(/\bVersion="([^"\n]+)/g, 'Directory.Packages.props'),
  lockfiles: [
    ['packages.lock.json', /"resolved"/],
    ['paket.lock', /\(\d/],
  ],
  imports,
  advice: {
    runtime: 'global.json',
    pinning: 'exact package versions or packages.lock.json',
    linter: '`dotnet format --verify-no-changes`',
    scanner: 'OSV-Scanner',
    formatter: '`dotnet format`',
    clean: 'dotnet clean',
  },
};
