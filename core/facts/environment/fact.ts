import { composeServices } from '../../catalog/containers/compose.js';
import { lazily, unique } from '../../collections.js';
import type { FactDefinition } from '../types.js';
import { type Area, areaOf, composeFiles } from './area.js';
import { lockfileOf } from './lockfiles.js';
import { readRuntimes } from './runtimes.js';
import { readTemplates } from './templates.js';
import type { DeclaredService, Environment } from './types.js';

function readServices(area: Area): DeclaredService[] {
  return composeFiles(area)
    .flatMap((path) => composeServices(area.files, path))
    .map(({ name, image, server, location }) => ({ name, image, server, location }));
}

function readEnvironment(area: Area): Environment {
  const lockfiles = () => unique(area.projects.main.flatMap((project) => lockfileOf(project, area) ?? []));
  return lazily<Environment>({
    runtimes: () => readRuntimes(area),
    lockfiles: () => lockfiles().map((path) => ({ location: { path, line: 1 } })),
    templates: () => readTemplates(area),
    services: () => readServices(area),
  });
}

export const environment: FactDefinition<Environment> = {
  read: ({ facts }) => readEnvironment(areaOf(facts)),
  narrow: (whole, { scope }, { facts }) => (scope === '' ? whole : readEnvironment(areaOf(facts.through({ scope })))),
};
