import {
  CLEAN_ANYWHERE,
  COMMON_ENTRYPOINT,
  childPath,
  defineAnalysis,
  directoryOf,
  type Ecosystem,
  extensionOf,
  type Facts,
  groupBy,
  isWithin,
  listOf,
  type Project,
  quoteWords,
} from '../../../core/unstable.js';
import { commandsIn } from './usual-commands.js';

/** Stands in an example for what only the reader knows. */
const BLANK = '…';

/**
 * This repository's own names, as data for the message of a step. A step that names them can be followed as it stands,
 * and never sends a project to the tools of another ecosystem.
 */
export const adviceOf = (facts: Facts) => adviceInScope(facts.through({ scope: facts.lens.scope }));

const adviceInScope = defineAnalysis('advice', (facts) => {
  const sources = facts.projects.sourceFiles.filter((path) => isWithin(path, facts.lens.scope));
  const ecosystems = ecosystemsBySize(sources, facts);
  const outermostFirst = facts.projects.main.toSorted((a, b) => a.directory.length - b.directory.length);
  const [project] = ecosystems.flatMap(({ id }) => outermostFirst.filter(({ ecosystem }) => ecosystem === id));
  const hasSource = sources.some((path) => ecosystems[0]?.extensions.includes(extensionOf(path)));
  const usual = (ecosystems.find(({ id }) => id === project?.ecosystem) ?? (hasSource ? ecosystems[0] : undefined))
    ?.advice;
  const [test, lint] = [commandFor('Test', project, facts), commandFor('Lint', project, facts)];
  const checks = [test, lint].flatMap((command) => (command ? `\`${command}\`` : []));
  const [area = BLANK, otherArea = BLANK] = areasOf(sources, facts.lens.scope);
  return {
    guide: guideIn(facts),
    /** A bare command, for an example. */
    check: test ?? lint ?? BLANK,
    tests: test ? `\`${test}\`` : 'the tests',
    /** The command that lints today, else the tool that could. */
    lint: lint ? `\`${lint}\`` : (usual?.linter ?? 'a linter'),
    checks: listOf(checks) || 'the commands that build and test it',
    linter: usual?.linter ?? 'the usual linter of the language',
    scanner: usual?.scanner ?? 'Gitleaks',
    formatter: usual?.formatter ?? 'the usual formatter of the language',
    clean: usual?.clean ?? CLEAN_ANYWHERE,
    area,
    otherArea,
    code: area === BLANK ? 'the main code' : area,
  };
});

/** The language that most of the source is written in comes first. */
function ecosystemsBySize(sources: readonly string[], { knowledge }: Facts): Ecosystem[] {
  const byExtension = groupBy(sources, extensionOf);
  const sizeOf = ({ extensions }: Ecosystem) =>
    extensions.reduce((sum, extension) => sum + (byExtension.get(extension)?.length ?? 0), 0);
  return knowledge.ecosystems.toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

function commandFor(purpose: 'Test' | 'Lint', project: Project | undefined, facts: Facts): string | undefined {
  const foreign = facts.projects.all.filter(({ ecosystem }) => ecosystem !== project?.ecosystem);
  const isOwn = ({ path }: { path: string }) => !foreign.some(({ location }) => location.path === path);
  const inFolder = (directory: string) => commandsIn(directory, facts, isOwn).find(({ label }) => label === purpose);
  const here = inFolder(facts.lens.scope);
  if (here || !project || project.directory === facts.lens.scope) return here?.text;
  const below = inFolder(project.directory);
  return below && (project.directory ? `cd ${quoteWords([project.directory])} && ${below.text}` : below.text);
}

/** Where a step should have something written down. */
function guideIn({ guidance, lens }: Facts): string {
  const written = guidance.documents.filter(({ directory, isPointer }) => directory === lens.scope && !isPointer);
  const guide = ['entrypoint', 'nested', 'contributing'].flatMap((kind) => written.filter((it) => it.kind === kind));
  return guide[0]?.path ?? childPath(lens.scope, COMMON_ENTRYPOINT);
}

/** The folders with the most source, two levels down. */
function areasOf(sources: readonly string[], scope: string): string[] {
  const depth = (scope ? scope.split('/').length : 0) + 2;
  const folders = groupBy(sources, (path) => directoryOf(path).split('/').slice(0, depth).join('/'));
  return [...folders]
    .filter(([folder]) => folder !== scope)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([folder]) => `${folder}/`);
}
