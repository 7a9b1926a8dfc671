import type { ChainLink, Location } from '../../model/evidence.js';
import { baseName, joinPath } from '../../paths.js';
import { type Lookup, mayHold } from '../../syntax/ci-expression.js';
import { SOME_TEXT, type Value } from '../../syntax/ci-values.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import {
  DEEPEST_INCLUDE,
  declaredCall,
  filterAt,
  firstOf,
  flagsOf,
  forgiving,
  isYaml,
  linkAt,
  locationIf,
  maskAt,
  namedEntry,
  routeOf,
  scriptsOf,
  startsBehind,
  stepOf,
  stringNodesOf,
  variablesOf,
  wholeTextOf,
} from './jobs.js';
import { commonSituations, passesBranchFilter, type Situation, triggersOf } from './situations.js';
import type { CiJobDraft, CiReader, PathRoute, UnreadPartDraft } from './types.js';

const DEFAULT_FILE = /^(?:\.buildkite\/pipeline|\.?buildkite|buildkite\/pipeline)\.ya?ml$/;
const FOR_CHANGES = /pull[-_]?request|pre-?merge|\bpr\b/i;
const LOOSE_FILES = ['buildkite.yml', '.buildkite.yml', 'buildkite/pipeline.yml'];
/** A pipeline that a program prints, or whose path only a run knows. */
const GENERATED_UPLOAD = /\| ?buildkite-agent pipeline upload|pipeline upload (?:--[\w-]+ )*["']?[$<]/;
const UPLOAD = /pipeline upload (?:--[\w-]+ )*["']?([\w./-]+\.ya?ml)/g;

interface Scope {
  files: Files;
  /** The pipelines that were read already. */
  opened: Set<string>;
  situations: readonly Situation[];
  via: readonly ChainLink[];
  env: Record<string, string>;
  approval?: Location;
  route?: PathRoute;
}

function lookupIn({ event, branch, base }: Situation): Lookup {
  const values = new Map<string, Value>([
    ['build.branch', branch ?? SOME_TEXT],
    ['build.tag', event === 'tag' ? SOME_TEXT : null],
    ['build.pull_request.id', event === 'request' ? SOME_TEXT : null],
    ['build.source', event === 'manual' ? undefined : 'webhook'],
    ['pipeline.default_branch', base],
  ]);
  return (name) => values.get(name);
}

function situationsOf(step: DataNode, { situations }: Scope): Situation[] {
  const branches = step
    .get('branches')
    .strings()
    .flatMap((text) => text.split(' '));
  const condition = step.get('if').string()?.replaceAll('$$', '$');
  const passes = ({ branch }: Situation) => passesBranchFilter(branch ?? 'v1.0.0', branches);
  return situations.filter((each) => passes(each) && mayHold(condition, lookupIn(each)));
}

function changesOf(step: DataNode): PathRoute | undefined {
  const changed = step.get('if_changed');
  const only = changed.keys().length > 0 ? changed.get('include') : changed;
  return routeOf(changed.location, only.strings(), changed.get('exclude').strings());
}

function pluginsOf(step: DataNode): [string, DataNode][] {
  const plugins = step.get('plugins');
  const entries = Array.isArray(plugins.value) ? plugins.items().map(namedEntry) : plugins.entries();
  return entries.map(([name, settings]) => [name.replace(/#.*/, ''), settings]);
}

/** The pipelines that a command uploads, itself or in the script that it starts. */
function uploadedJobs(command: DataNode, scope: Scope): CiJobDraft[] {
  const text = command.string() ?? '';
  const script = scope.files.peek(joinPath('', text.split(/\s/)[0] ?? '') ?? '') ?? '';
  return [...`${text}\n${script}`.matchAll(UPLOAD)].flatMap(([, written = '']) => {
    const via = [...scope.via, linkAt(command, `pipeline upload ${written}`)];
    return readPipeline(joinPath('', written) ?? '', { ...scope, via });
  });
}

/** The steps that the monorepo-diff plugin adds when their paths change. */
function watchedJobs(settings: DataNode, scope: Scope): CiJobDraft[] {
  return settings
    .get('watch')
    .items()
    .flatMap((watch) => {
      const route = routeOf(watch.location, watch.get('path').strings());
      return readSteps(watch.get('config'), { ...scope, route });
    });
}

function commandJobs(step: DataNode, scope: Scope): CiJobDraft[] {
  const { via, approval, route } = scope;
  const triggers = approval ? (['manual'] as const) : triggersOf(scope.situations);
  const plugins = pluginsOf(step);
  const lines = [step.get('command'), step.get('commands')].flatMap(stringNodesOf);
  const scripts = scriptsOf(lines, { env: { ...scope.env, ...variablesOf(step.get('env')) } });
  const calls = plugins.map(([name, settings]) => declaredCall(name, settings.location, flagsOf(settings)));
  const runs = [...calls, ...scripts.map((script) => ({ ...script, text: script.text.replaceAll('$$', '$') }))];
  const external = step.get('trigger').string();
  if (runs.length === 0 && !external) return [];
  const soft = step.get('soft_fail');
  const isSoft = soft.value === true || soft.items().some((entry) => entry.get('exit_status').value === '*');
  const codes = soft.items().map((entry) => entry.get('exit_status'));
  const forgiven = isSoft ? undefined : forgiving(soft, 'soft_fail with exit_status', codes);
  const changed = changesOf(step);
  const job = {
    starts: changed && startsBehind(triggers, filterAt('paths', step.get('if_changed'), [...changed.paths])),
    location: step.location,
    triggers,
    approval,
    route,
    external,
    name: firstOf(step.get('key'), step.get('label'), step.get('name'), ...lines)?.string() ?? external ?? 'step',
    steps: runs.map((run) => stepOf({ ...run, mask: forgiven }, triggers, via)),
    mask: isSoft ? maskAt(soft, 'soft_fail') : undefined,
    condition: step.get('if').string(),
    needs: step.get('depends_on').strings(),
    oidc: plugins.find(([name]) => /oidc|web-identity|workload-identity/.test(name))?.[1].location,
    artifacts: locationIf(step.get('artifact_paths')),
    timeoutMinutes: Number(step.get('timeout_in_minutes').value) || undefined,
  };
  const watched = plugins.flatMap(([, settings]) => watchedJobs(settings, scope));
  return [job, ...watched, ...lines.flatMap((line) => uploadedJobs(line, scope))];
}

function readSteps(list: DataNode, outer: Scope): CiJobDraft[] {
  let block: { location: Location; situations: readonly Situation[] } | undefined;
  return list.items().flatMap((step) => {
    if (step.get('skip').value) return [];
    const situations = situationsOf(step, outer);
    if (step.value === 'block' || step.get('block').exists) block = { location: step.location, situations };
    const isBlocked = situations.every((each) => block?.situations.includes(each));
    const approval = outer.approval ?? (isBlocked ? block?.location : undefined);
    const scope = { ...outer, situations, approval, route: changesOf(step) ?? outer.route };
    return step.get('steps').exists ? readSteps(step.get('steps'), scope) : commandJobs(step, scope);
  });
}

function readPipeline(path: string, scope: Scope): CiJobDraft[] {
  if (scope.opened.has(path) || scope.via.length > DEEPEST_INCLUDE) return [];
  scope.opened.add(path);
  const pipeline = scope.files.yaml(path);
  const steps = Array.isArray(pipeline.value) ? pipeline : pipeline.get('steps');
  return readSteps(steps, { ...scope, env: { ...scope.env, ...variablesOf(pipeline.get('env')) } });
}

function read(files: Files): CiJobDraft[] {
  const isPipeline = (path: string) => DEFAULT_FILE.test(path) || /^steps:/m.test(files.peek(path) ?? '');
  const loose = LOOSE_FILES.filter(files.isFile);
  const paths = [...loose, ...files.under('.buildkite').filter((path) => isYaml(path) && isPipeline(path))];
  // The server decides what starts each pipeline. One that is not the default and is not uploaded is started apart.
  const main = paths.filter(
    (path) => paths.length === 1 || DEFAULT_FILE.test(path) || FOR_CHANGES.test(baseName(path)),
  );
  const opened = new Set<string>();
  return [...main, ...paths].flatMap((path) => {
    const events = main.includes(path) ? ['push', 'request', 'tag'] : ['manual'];
    const situations = commonSituations(wholeTextOf(files.yaml(path)), events);
    return readPipeline(path, { files, opened, situations, via: [], env: {} });
  });
}

function unread(files: Files): UnreadPartDraft[] {
  return [...LOOSE_FILES, ...files.under('.buildkite')].flatMap((path) => {
    const line = lineMatching(files.peek(path) ?? '', GENERATED_UPLOAD);
    const reason = `${path} uploads steps that are only made during a run.`;
    return line ? [{ kind: 'pipeline', name: path, reason, location: { path, line } }] : [];
  });
}

export const buildkite: CiReader = {
  id: 'buildkite',
  title: 'Buildkite',
  files: ['.buildkite', ...LOOSE_FILES],
  read,
  unread,
  folder: /^buildkite$/,
  address: /badge\.buildkite\.com|shields\.io\/buildkite/,
  borrows: 'plugin',
  routineCalls: /^(?:artifacts|cache|docker-login|ecr|secrets|junit-annotate|test-collector)$/,
  variablePrefixes: ['BUILDKITE_'],
  checkoutVariables: ['BUILDKITE_BUILD_CHECKOUT_PATH'],
};
