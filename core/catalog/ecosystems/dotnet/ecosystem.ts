import { posix } from 'node:path';
import { descendantElements } from '../../../syntax/data/xml.js';
import type { EcosystemReader } from '../support.js';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(?:cs|fs|vb)proj$/;
const COMMANDS = { install: 'dotnet restore', build: 'dotnet build', test: 'dotnet test' };

export const dotnet: EcosystemReader = {
  ecosystem: 'dotnet',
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
};
