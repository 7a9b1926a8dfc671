import { captures } from '../../../../core/catalog/ecosystems/support.js';
import { SERVICES, serviceNamedIn } from '../../../../core/catalog/services/table.js';
import { once, unique, uniqueBy } from '../../../../core/collections.js';
import { type Area, filesNamed, locate, withoutComments } from '../../../../core/facts/environment/area.js';
import { isVariablesFile } from '../../../../core/facts/environment/templates.js';
import type { UndeclaredNeed } from '../../../../core/facts/environment/types.js';
import { baseName, directoryOf } from '../../../../core/paths.js';
import { findPrivateRegistries } from './registries.js';
import { findRequiredVariables, startupPrograms } from './variables.js';

const LOCAL_SERVER =
  /\b(postgres|postgresql|mysql|mongodb|redis|amqp):\/\/(?:[^\s/@]{1,80}@)?(?:localhost|127\.0\.0\.1)\b/;

const DECLARING_NAME =
  /compose|dockerfile|devcontainer|^(?:makefile|justfile|procfile|brewfile)|taskfile|mise|^action\./i;
const DECLARING_ENDING =
  /\.(?:md|mdx|rst|adoc|nix|sh|example|sample|template)$|^(?:readme|package\.json|devbox\.json)/i;
const MOST_DECLARING_FILES = 400;

function findDatabases(area: Area): UndeclaredNeed[] {
  const settings = area.ecosystems.all.flatMap(({ databaseSettings = [] }) => databaseSettings);
  return settings.flatMap(({ files: names, pattern: setting }) =>
    filesNamed(area, ...names).flatMap((path): UndeclaredNeed[] => {
      const [engine, ...others] = captures(withoutComments(area.files.text(path) ?? ''), setting);
      // With a choice of engines, development may use one that needs no server.
      const service = engine && others.length === 0 ? serviceNamedIn(engine) : undefined;
      const hasOverrides = area.files
        .children(directoryOf(path))
        .some((name) => /^application-|^local_|_local\./.test(name));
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
      captures(withoutComments(files.text(path) ?? ''), pattern).map((name) => ({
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
    const address = LOCAL_SERVER.exec(withoutComments(area.files.peek(path) ?? ''));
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
function declaringTexts({ files, facts }: Area): { path: string; text: string }[] {
  const declares = (path: string) =>
    isVariablesFile(path) || DECLARING_NAME.test(baseName(path)) || DECLARING_ENDING.test(baseName(path));
  const nearestFirst = files.own.filter(declares).sort((a, b) => a.split('/').length - b.split('/').length);
  const paths = unique([
    ...facts.guidance.documents.map(({ path }) => path),
    ...facts.graph.tasks.map(({ location }) => location.path),
    ...nearestFirst.slice(0, MOST_DECLARING_FILES),
  ]);
  return paths.map((path) => ({ path, text: files.peek(path) ?? '' }));
}

export function readUndeclared(area: Area): UndeclaredNeed[] {
  const texts = once(() => declaringTexts(area));
  const isNamed = (name: string, except?: string) =>
    texts().some(({ path, text }) => path !== except && text.includes(name));
  const isDeclared = ({ kind, name, location }: UndeclaredNeed) => {
    const service = kind === 'service' ? SERVICES.find((known) => known.name === name) : undefined;
    if (!service) return isNamed(name, location.path);
    // A driver among the dependencies tells nobody to start a server.
    return texts().some(({ path, text }) => baseName(path) !== 'package.json' && service.pattern.test(text));
  };
  const needs = [
    ...findRequiredVariables(area),
    ...findDatabases(area),
    ...findLocalServers(area),
    ...findTestServers(area),
    ...findForwardedPorts(area),
    ...findPrivateRegistries(area, isNamed),
  ];
  return uniqueBy(needs, ({ kind, name }) => `${kind}:${name}`).filter((need) => !isDeclared(need));
}
