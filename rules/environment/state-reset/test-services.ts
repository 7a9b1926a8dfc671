import {
  type Area,
  baseName,
  excerpt,
  type Facts,
  isWithin,
  lineMatching,
  SERVICE_LIFECYCLES,
  SERVICE_PROVISIONERS,
  serves,
  serviceBehind,
  USES_MOCKS,
  unique,
  withoutComments,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf, type Sighting } from '../shared/area.js';

const SUPPORT_NAME =
  /conftest|fixture|setup|helper|container|support|harness|postgres|mysql|database|(?:^|[._])(?:db|pg)[._]/i;
const MOST_SUPPORT_FILES = 60;
const MOST_TEST_FILES = 500;

const TESTS_NEED =
  /\b(?:tests?|suite) (?:\w+ )?(?:requires?|needs?|depends? on|runs? against|connects? to)\b[^.\n]{0,80}/i;
const OUTSIDE = /\b(?:internet|network access|api key|credentials|staging|shared|live|account)\b/i;
const NOT_DEFAULT =
  /\b(?:integration|e2e|end-to-end|acceptance|live|smoke|some|these|those|that|which|if|when|no|not|never)\b/i;

function testPrograms({ files, whole, ecosystems, scope }: Area): string[] {
  const inTests = files.inRole('tests').filter(ecosystems.ofFile);
  return unique([...whole.tests.candidates, ...inTests]).filter((path) => isWithin(path, scope));
}

/** Where tests create and remove their own database or service. */
export const provisioningOf = defineAreaAnalysis('provisioning', (area): Sighting | undefined => {
  const { files, projects } = area;
  const programs = testPrograms(area);
  const support = programs.filter((path) => SUPPORT_NAME.test(baseName(path))).slice(0, MOST_SUPPORT_FILES);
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
    // An attribute in Rust starts like a comment.
    const line =
      pattern && lineMatching(path.endsWith('.rs') ? written : withoutComments(written, 'whole-line'), pattern);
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
      if (!need || !OUTSIDE.test(need[0])) return undefined;
      const lead = text.slice(Math.max(0, need.index - 60), need.index);
      if (NOT_DEFAULT.test([path, ...section, lead, need[0].slice(0, 30)].join(' '))) return undefined;
      return { location: { path, line }, summary: `Guidance says: "${excerpt(need[0])}".` };
    }),
  );
  return stated ?? defaultNetworkFeature(area);
});
