import {
  type Area,
  baseName,
  excerpt,
  type Facts,
  isWithin,
  LIMITS_TO_SOME_TESTS,
  lineMatching,
  NAMES_OUTSIDE_SERVICE,
  SERVICE_LIFECYCLES,
  SERVICE_PROVISIONERS,
  serves,
  serviceBehind,
  TEST_SUPPORT_NAME,
  TESTS_NEED,
  USES_MOCKS,
  unique,
  withoutComments,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from '../shared/area.js';

const MOST_SUPPORT_FILES = 60;
const MOST_TEST_FILES = 500;

function testPrograms({ files, whole, ecosystems, scope }: Area): string[] {
  const inTests = files.inRole('tests').filter(ecosystems.ofFile);
  return unique([...whole.tests.candidates, ...inTests]).filter((path) => isWithin(path, scope));
}

/** Where tests create and remove their own database or service. */
export const provisioningOf = defineAreaAnalysis('provisioning', (area): Sighting | undefined => {
  const { files, projects, ecosystems } = area;
  const programs = testPrograms(area);
  const support = programs.filter((path) => TEST_SUPPORT_NAME.test(baseName(path))).slice(0, MOST_SUPPORT_FILES);
  const library = SERVICE_PROVISIONERS.find((pattern) =>
    projects.main.some(({ dependencies }) => dependencies.some((name) => pattern.test(name))),
  );
  const likely = library ? programs.filter((path) => /integration|e2e|IT\./.test(path)) : [];
  const paths = unique([...support, ...likely, ...(library ? programs : [])]).slice(0, MOST_TEST_FILES);
  files.prefetch(paths);

  return firstOf(paths, (path) => {
    const written = files.peek(path) ?? '';
    const used = SERVICE_PROVISIONERS.find((pattern) => pattern.test(written));
    const lifecycle = SERVICE_LIFECYCLES.find(({ sign, also = sign }) => sign.test(written) && also.test(written));
    const pattern = used ?? (USES_MOCKS.test(written) ? undefined : lifecycle?.sign);
    const code = () => (ecosystems.ofFile(path)?.hashIsCode ? written : withoutComments(written, 'whole-line'));
    const line = pattern && lineMatching(code(), pattern);
    if (!line) return undefined;
    return { location: { path, line }, summary: `Tests create and remove ${used ? 'a service' : lifecycle?.what}.` };
  });
});

/** A server that the product has a client library for. */
export function serviceInUse({ projects }: Facts): string | undefined {
  const names = projects.main.flatMap(({ dependencies }) => dependencies);
  return firstOf(names, serviceBehind)?.name;
}

function defaultNetworkFeature({ files, projects, ecosystems }: Area): Sighting | undefined {
  const feature = firstOf(projects.main, (project) =>
    ecosystems.withId(project.ecosystem)?.tests?.networkDefault?.(project, files),
  );
  return feature && { location: feature.location, summary: `The feature \`${feature.name}\` is on by default.` };
}

/** What shows that the default tests need a shared outside service. */
export const sharedServiceOf = defineAreaAnalysis('shared service', (area): Sighting | undefined => {
  const documents = area.facts.guidance.documents.filter(({ directory }) => serves(area, directory));
  const stated = firstOf(documents, ({ path, blocks }) =>
    firstOf(blocks, ({ text, line, section }) => {
      const need = TESTS_NEED.exec(text);
      if (!need || !NAMES_OUTSIDE_SERVICE.test(need[0])) return undefined;
      const lead = text.slice(Math.max(0, need.index - 60), need.index);
      if (LIMITS_TO_SOME_TESTS.test([path, ...section, lead, need[0].slice(0, 30)].join(' '))) return undefined;
      return { location: { path, line }, summary: `Guidance says: "${excerpt(need[0])}".` };
    }),
  );
  return stated ?? defaultNetworkFeature(area);
});
