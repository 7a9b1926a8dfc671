import {
  type Area,
  baseName,
  canDeclareNeeds,
  captures,
  directoryOf,
  filesNamed,
  isVariablesFile,
  LOCAL_SERVER,
  OVERRIDING_SETTINGS,
  once,
  SERVICES,
  serviceNamedIn,
  unique,
  uniqueBy,
  withoutComments,
} from '../../../../core/unstable.js';
import { defineAreaAnalysis, locate } from '../area.js';
import { findPrivateRegistries } from './registries.js';
import type { UndeclaredNeed } from './types.js';
import { findRequiredVariables, startupPrograms } from './variables.js';

const MOST_DECLARING_FILES = 400;

function findDatabases(area: Area): UndeclaredNeed[] {
  const settings = area.ecosystems.all.flatMap(({ databaseSettings = [] }) => databaseSettings);
  return settings.flatMap(({ files: names, pattern: setting }) =>
    filesNamed(area, ...names).flatMap((path): UndeclaredNeed[] => {
      const [engine, ...others] = captures(withoutComments(area.files.text(path) ?? '', 'whole-line'), setting);
      // With a choice of engines, development may use one that needs no server.
      const service = engine && others.length === 0 ? serviceNamedIn(engine) : undefined;
      const hasOverrides = area.files.children(directoryOf(path)).some((name) => OVERRIDING_SETTINGS.test(name));
      const location = service && locate(area.files, path, new RegExp(setting.source));
      if (!service || !location || hasOverrides || area.files.roleOf(path) !== 'project') return [];
      return [{ kind: 'service', name: service.name, location }];
    }),
  );
}

/** A development server that forwards to a port, in a repository with nothing else that could listen there. */
function findForwardedPorts(area: Area): UndeclaredNeed[] {
  const { files, projects } = area;
  // A program in a language with no development server of its own may be what listens.
  const mayListen = (path: string) =>
    /(?:^|\/)(?:server|api|backend)[./]/.test(path) || !area.ecosystems.ofFile(path)?.proxySettings;
  const hasServer = projects.sourceFiles.some(mayListen);
  if (projects.all.length !== 1 || hasServer) return [];
  const settings = area.ecosystems.all.flatMap(({ proxySettings = [] }) => proxySettings);
  return settings.flatMap(({ files: names, pattern }) =>
    filesNamed(area, ...names).flatMap((path) =>
      captures(withoutComments(files.text(path) ?? '', 'whole-line'), pattern).map((name) => ({
        kind: 'port' as const,
        name,
        location: locate(files, path, `:${name}`) ?? { path, line: 1 },
      })),
    ),
  );
}

/** Servers that the program connects to on this machine as it starts. */
function findLocalServers(area: Area): UndeclaredNeed[] {
  return startupPrograms(area).flatMap((path): UndeclaredNeed[] => {
    const address = LOCAL_SERVER.exec(withoutComments(area.files.peek(path) ?? '', 'whole-line'));
    const service = address && serviceNamedIn(address[1] ?? '');
    const location = service && locate(area.files, path, address[0]);
    return service && location ? [{ kind: 'service', name: service.name, location }] : [];
  });
}

/** Servers that CI starts for every job that tests. */
function findTestServers({ facts }: Area): UndeclaredNeed[] {
  if (!facts.ci.jobs.some(({ services }) => services.length > 0)) return [];
  const jobs = unique(facts.commands.runs('test').flatMap(({ command }) => command.job ?? []));
  const [first] = jobs;
  if (!first) return [];
  return SERVICES.filter(({ pattern }) =>
    jobs.every(({ services }) => services.some((image) => pattern.test(image))),
  ).map(({ name }) => ({ kind: 'service', name, location: first.location }));
}

/** The files in which a contributor would learn of a need, or which meet it for them. */
function declaringTexts({ files, facts, whole }: Area): { path: string; text: string }[] {
  const declares = (path: string) => isVariablesFile(path) || canDeclareNeeds(path);
  const nearestFirst = files.own.filter(declares).sort((a, b) => a.split('/').length - b.split('/').length);
  const paths = unique([
    ...facts.guidance.documents.map(({ path }) => path),
    ...whole.graph.tasks.map(({ location }) => location.path),
    ...nearestFirst.slice(0, MOST_DECLARING_FILES),
  ]);
  return paths.map((path) => ({ path, text: files.peek(path) ?? '' }));
}

export const undeclaredNeedsOf = defineAreaAnalysis('undeclared needs', (area): UndeclaredNeed[] => {
  const texts = once(() => declaringTexts(area));
  const isNamed = (name: string, except?: string) =>
    texts().some(({ path, text }) => path !== except && text.includes(name));
  const isManifest = (path: string) =>
    area.ecosystems.all.some(({ projectMarkers }) => projectMarkers?.includes(baseName(path)));
  const isDeclared = ({ kind, name, location }: UndeclaredNeed) => {
    const service = kind === 'service' ? SERVICES.find((known) => known.name === name) : undefined;
    if (!service) return isNamed(name, location.path);
    // A driver among the dependencies tells nobody to start a server.
    return texts().some(({ path, text }) => !isManifest(path) && service.pattern.test(text));
  };
  const needs = [
    ...findRequiredVariables(area, isNamed),
    ...findDatabases(area),
    ...findLocalServers(area),
    ...findTestServers(area),
    ...findForwardedPorts(area),
    ...findPrivateRegistries(area, isNamed),
  ];
  return uniqueBy(needs, ({ kind, name }) => `${kind}:${name}`).filter((need) => !isDeclared(need));
});
