import type { Location } from '../../../model/evidence.js';
import { baseName, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { codeOf, descendantsOf, headOf, parseGroovy, type Statement, stringArgument } from '../../../syntax/groovy.js';
import type { Mask } from '../../runners/types.js';
import { declaredCall, keptOutside, routeOf, stepOf } from '../jobs.js';
import { isPowerShell, POWERSHELL } from '../shells.js';
import { commonSituations, type Situation, triggersOf } from '../situations.js';
import type { CiJobDraft, CiReader, CiStep, PathRoute, UnreadPartDraft } from '../types.js';
import { expressionTruth, whenTruth } from './conditions.js';

const FOLDERS = ['', 'ci', '.ci', 'jenkins', '.jenkins'];
const FILE_NAME = /^jenkinsfile(?:[._-].*)?$|\.jenkinsfile$/i;
const NOT_FOR_CHANGES = /release|deploy|publish|nightly/i;
const SHELL_STEPS = ['sh', 'bat', 'powershell', 'pwsh'];
const NOT_LIBRARY_CALLS = ['pipeline', 'node', 'def', 'import', 'library', 'properties', 'echo', 'if', 'stage'];
const KEEPS_BUILD_GREEN = /^warnError|^catchError .*buildResult : (?:null|.SUCCESS)/;
const FAILS_BUILD = /\b(?:throw|error)\b|FAILURE/;
const PULLS_IN = [
  ['library', /^(?:@ Library|library) /],
  ['include', /(?:^|= )load /],
  ['job', /(?:^|= )build /],
] as const;

interface Scope {
  situations: readonly Situation[];
  directory: string;
  mask?: Mask;
  route?: PathRoute;
  /** The steps of the enclosing stage. */
  steps: CiStep[];
}

const wholeCode = (statement: Statement): string => codeOf(descendantsOf(statement).flatMap(({ tokens }) => tokens));

function maskReason(statement: Statement, next: Statement | undefined): string | undefined {
  if (KEEPS_BUILD_GREEN.test(codeOf(statement.tokens))) return headOf(statement);
  const isCaught = headOf(statement) === 'try' && next && headOf(next) === 'catch';
  return isCaught && !FAILS_BUILD.test(wholeCode(next)) ? 'try and catch' : undefined;
}

/** Narrows the situations by the `if` that a block stands under, or that its `else` belongs to. */
function branchSituations(statement: Statement, previous: Statement | undefined, all: readonly Situation[]) {
  const test = ({ tokens }: Statement) => tokens.slice(tokens.findIndex(({ text }) => text === 'if') + 1);
  const words = statement.tokens.slice(0, 2).map(({ text }) => text);
  const skipped = words[0] === 'else' && previous ? test(previous) : undefined;
  return all
    .filter((each) => !words.includes('if') || expressionTruth(test(statement), each) !== false)
    .filter((each) => !skipped || expressionTruth(skipped, each) !== true);
}

function directoryInside(statement: Statement, outer: string): string {
  const folder = headOf(statement) === 'dir' ? stringArgument(statement.tokens)?.string : undefined;
  return folder && !folder.includes('$') ? (joinPath(outer, folder) ?? '') : outer;
}

function readFile(path: string, source: string): CiJobDraft[] {
  const jobs: CiJobDraft[] = [];
  const at = ({ tokens }: Statement): Location => ({ path, line: tokens[0]?.line ?? 1 });
  let approval: Location | undefined;

  function shellStep(statement: Statement, { directory, mask, situations, steps }: Scope): void {
    const start = statement.tokens.findIndex(({ text }) => SHELL_STEPS.includes(text));
    const command = start === -1 ? undefined : stringArgument(statement.tokens.slice(start), 'script');
    if (!command?.string) return;
    const location = { path, line: command.line };
    // A status that is assigned or tested is probably acted on.
    const dropsStatus = start === 0 && codeOf(statement.tokens).includes('returnStatus : true');
    const text = command.string.replace(/\$\{(?:env|params)\./g, '${');
    const script = { text, location, directory, mask: dropsStatus ? { reason: 'returnStatus', location } : mask };
    const shell = isPowerShell(statement.tokens[start]?.text) ? POWERSHELL : {};
    steps.push(stepOf({ ...script, ...shell }, triggersOf(situations)));
  }

  function stage(statement: Statement, outer: Scope): void {
    const when = statement.body.find((part) => headOf(part) === 'when');
    const situations = outer.situations.filter((each) => !when || whenTruth(when, each) !== false);
    const changesets = (when ? descendantsOf(when) : []).filter((part) => headOf(part) === 'changeset');
    const globs = changesets.flatMap(({ tokens }) => stringArgument(tokens, 'pattern')?.string ?? []);
    const scope: Scope = { ...outer, situations, route: (when && routeOf(at(when), globs)) ?? outer.route, steps: [] };
    walk(statement.body, scope);
    const name = stringArgument(statement.tokens)?.string ?? 'stage';
    const report = descendantsOf(statement).find((part) => ['junit', 'archiveArtifacts'].includes(headOf(part)));
    const { steps, route } = scope;
    const parts = { name, steps, route, approval, condition: when && wholeCode(when), artifacts: report && at(report) };
    if (steps.length > 0) jobs.push({ ...parts, location: at(statement), triggers: triggersOf(situations) });
  }

  function walk(statements: readonly Statement[], scope: Scope): void {
    for (const [index, statement] of statements.entries()) {
      if (headOf(statement) === 'input') approval = at(statement);
      shellStep(statement, scope);
      if (headOf(statement) === 'stage') stage(statement, scope);
      else if (statement.body.length > 0) {
        const reason = maskReason(statement, statements[index + 1]);
        walk(statement.body, {
          ...scope,
          situations: branchSituations(statement, statements[index - 1], scope.situations),
          directory: directoryInside(statement, scope.directory),
          mask: reason ? { reason, location: at(statement) } : scope.mask,
        });
      }
    }
  }

  // The server decides what starts a pipeline. Only the file's name can hint that it is not every change.
  const events = NOT_FOR_CHANGES.test(baseName(path)) ? ['manual'] : ['push', 'request', 'tag'];
  const top: Scope = { situations: commonSituations(source, events), directory: '', steps: [] };
  const statements = parseGroovy(source);
  walk(statements, top);
  const common = { triggers: triggersOf(top.situations) };
  const [loose] = top.steps;
  if (loose) jobs.push({ ...common, name: baseName(path), location: loose.run.location, steps: top.steps });
  const library = jobs.length === 0 ? statements.find(isLibraryCall) : undefined;
  if (!library) return jobs;
  const name = headOf(library);
  const steps = [stepOf(declaredCall(name, at(library)), common.triggers)];
  return [{ ...common, name, location: at(library), steps, external: name }];
}

function isLibraryCall(statement: Statement): boolean {
  const head = headOf(statement);
  const isCall = statement.tokens[1]?.text === '(' || statement.body.length > 0;
  return isCall && /^[a-z]/.test(head) && !NOT_LIBRARY_CALLS.includes(head);
}

function find(files: Files): string[] {
  const paths = FOLDERS.flatMap((folder) =>
    files.children(folder).flatMap((name) => (FILE_NAME.test(name) ? (joinPath(folder, name) ?? []) : [])),
  );
  return paths.filter(files.isFile);
}

function unread(files: Files): UnreadPartDraft[] {
  return find(files).flatMap((path) =>
    parseGroovy(files.text(path) ?? '')
      .flatMap(descendantsOf)
      .flatMap(({ tokens }) => {
        const kind = PULLS_IN.find(([, start]) => start.test(codeOf(tokens)))?.[0];
        const name = stringArgument(tokens, kind === 'job' ? 'job' : 'identifier');
        return kind && name?.string ? [keptOutside(kind, name.string, { path, line: name.line })] : [];
      }),
  );
}

export const jenkins: CiReader = {
  id: 'jenkins',
  title: 'Jenkins',
  files: ['Jenkinsfile'],
  find,
  read: (files) => find(files).flatMap((path) => readFile(path, files.text(path) ?? '')),
  unread,
  address: /\/buildStatus\/icon|\/badge\/icon|shields\.io\/jenkins/,
  borrows: 'library',
  byPattern: true,
  checkoutVariables: ['WORKSPACE'],
  conditions: { 'release-due': [/COMMIT_(?:MESSAGE|TITLE) =~/] },
};
