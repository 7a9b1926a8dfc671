import {
  areaOf,
  childPath,
  cite,
  defineRule,
  type Evidence,
  ecosystemsOf,
  excerpt,
  type Facts,
  isUnreadManifest,
  listOf,
  type Project,
} from '../../../core/unstable.js';
import type { Sighting } from '../shared/area.js';
import { flawOfDefinition } from '../shared/missing-targets.js';
import { undeclaredNeedsOf } from '../shared/needs/undeclared.js';
import { stacksOf } from '../shared/stacks.js';
import { definitionsOf } from './definitions.js';
import { quickStartsOf } from './quick-starts.js';

/** A manifest of an ecosystem that has no reader. */
function findOtherManifest({ files, lens: { scope } }: Facts): Sighting | undefined {
  const path = files
    .children(scope)
    .filter(isUnreadManifest)
    .map((name) => childPath(scope, name))
    .find((candidate) => files.isFile(candidate) && files.text(candidate) !== undefined);
  if (!path) return undefined;
  return { location: { path, line: 1 }, summary: `${path} is a manifest of a kind that is not read.` };
}

/** Where packages come from the system, a project that depends on none has no use for a package manager. */
const needsOnlyToolchain = ({ ecosystem, dependencies }: Project, { knowledge }: Facts): boolean =>
  dependencies.length === 0 && ecosystemsOf(knowledge).withId(ecosystem)?.usesSystemPackages === true;

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'The runtime, the dependencies and the services of a development run are written down for machines.',
      details:
        'Each language with a quarter or more of the source is judged. A lockfile counts when it holds entries, and ' +
        'a moving name such as `stable` is no version. A production Dockerfile or compose file defines no ' +
        'development environment, and neither does one that needs a missing file.',
    },
    submetric: {
      id: '2.1',
      title: 'Environment entry',
      levels: {
        1: 'Nothing declares dependencies, a runtime or environment variables.',
        2: 'A manifest, a runtime version or an environment template exists.',
        3: 'The runtime has a version, dependencies are pinned, and what a run needs is declared.',
        4: 'Dependencies are pinned, and a committed environment definition supplies the toolchain or services.',
        5: 'Records show isolated environments that are prebuilt or start in under two minutes.',
      },
      observed: [5],
      citesAll: true,
      searches: { 4: { in: ['manifests'] } },
    },
    messages: {
      noManifest: {
        message: 'The main source has no dependency manifest.',
        cost: 'An agent has to guess which toolchain and packages to install.',
        repair: 'Add a manifest that names the runtime version and pins the dependencies.',
      },
      unpinned: {
        message: 'Nothing pins the dependencies of {{manifest}}.',
        cost: 'Two installs can differ, so a failure may have nothing to do with the change.',
        repair: 'Pin the dependencies of {{manifest}}: commit {{advice}}.',
      },
      noRuntime: {
        message: 'No committed manifest or version file gives the runtime version for {{manifest}}.',
        cost: 'An agent uses whichever version its machine has, and meets errors that nobody else sees.',
        repair: 'Declare the runtime version with {{advice}}.',
      },
      undeclared: {
        message: 'The project uses {{names}}, which no template, compose file or guide names.',
        cost: 'An agent finds out by failing, one need at a time.',
        repair: 'List {{names}} in an environment template or in the set-up guide.',
      },
      brokenDefinition: {
        message: 'The environment in {{path}} cannot come up: it needs `{{name}}`, which the repository does not have.',
        cost: 'Each new machine or agent sandbox has to be put together by hand.',
        repair: 'Point the set-up in {{path}} at what replaced `{{name}}`, or remove that step.',
      },
      noDefinition: {
        message: 'No committed definition of the development environment supplies the toolchain.',
        cost: 'Each new machine or agent sandbox has to be put together by hand before `{{tool}}` works.',
        repair: 'Commit a mise.toml, a dev container or a Nix shell that installs the toolchain.',
      },
    },
  },

  check(context) {
    const { facts } = context;
    const { runtimes, templates } = facts.environment;
    const otherManifest = findOtherManifest(facts);
    const declarations = [
      ...facts.projects.main.map((project) => cite(project, `${project.location.path} declares a project.`)),
      ...(otherManifest ? [cite(otherManifest, otherManifest.summary)] : []),
      ...runtimes.map((found) => cite(found, `${found.runtime} ${found.version} is asked for.`)),
      ...templates.map((template) => cite(template, `It names ${listOf(template.variables)}.`)),
    ];
    if (declarations.length > 0) context.award(2, declarations.slice(0, 3));

    const stacks = stacksOf(facts);
    const [largest] = stacks;
    if (!largest && otherManifest) return context.partial(otherManifest.summary);
    if (!largest) return context.gap(3, { messageId: 'noManifest' });

    const unpinned = stacks.find(({ pinned }) => !pinned);
    const committed = definitionsOf(facts).map((found) => ({
      ...found,
      flaw: flawOfDefinition(areaOf(facts), found.location.path),
    }));
    const definitions = committed.filter(({ flaw }) => !flaw);
    if (unpinned && needsOnlyToolchain(unpinned.project, facts) && definitions.length === 0) {
      const { location, tool } = unpinned.project;
      return context.gap(3, { messageId: 'noDefinition', location, data: { tool } });
    }
    if (unpinned) {
      const { location } = unpinned.project;
      const data = { manifest: location.path, advice: unpinned.advice.pinning };
      return context.gap(3, { messageId: 'unpinned', location, data });
    }
    const pins = stacks.flatMap(({ pinned }) => (pinned ? [cite(pinned, pinned.summary)] : []));

    // A project at the top is the product. One below it in another language, such as its web page, only helps.
    const atTop = stacks.filter(({ project }) => project.directory === context.scope);
    const unversioned = (atTop.length > 0 ? atTop : stacks).find(({ runtime }) => !runtime);
    const undeclared = undeclaredNeedsOf(facts);
    if (unversioned) {
      const { location } = unversioned.project;
      const data = { manifest: location.path, advice: unversioned.advice.runtime };
      context.gap(3, { messageId: 'noRuntime', location, data });
    } else if (undeclared[0]) {
      const names = listOf(undeclared.map(({ kind, name }) => (kind === 'port' ? `port ${name}` : name)));
      context.gap(3, { messageId: 'undeclared', location: undeclared[0].location, data: { names } });
    } else {
      const versions = stacks.flatMap(({ runtime }): Evidence[] =>
        runtime ? [cite(runtime, `${runtime.runtime} ${runtime.version} is asked for.`)] : [],
      );
      context.award(3, [...versions, ...pins]);
    }

    const [first] = committed;
    if (definitions.length === 0 && first?.flaw) {
      const data = { path: first.location.path, name: excerpt(first.flaw.name) };
      return context.gap(4, { messageId: 'brokenDefinition', location: first.flaw.location, data });
    }
    if (definitions.length === 0) {
      const { location, tool } = largest.project;
      return context.gap(4, { messageId: 'noDefinition', location, data: { tool } });
    }
    context.award(4, [...definitions.slice(0, 3).map((found) => cite(found, found.summary)), ...pins]);
    context.award(5, quickStartsOf(facts));
  },
});
