import { type Lookup, mayHold } from '../../syntax/ci-expression.js';
import { SOME_TEXT, type Value } from '../../syntax/ci-values.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import {
  declaredCall,
  filterAt,
  firstOf,
  keptOutside,
  maskAt,
  scriptsOf,
  startsBehind,
  stepOf,
  stringNodesOf,
  wholeTextOf,
} from './jobs.js';
import { commonSituations, passesBranchFilter, type Situation, triggersOf } from './situations.js';
import type { CiJobDraft, CiReader, CiStep, UnreadPartDraft } from './types.js';

const PHASES = ['before_install', 'install', 'before_script', 'script'];

/** What Travis runs for a language when the file has no `script`. */
const DEFAULT_SCRIPTS = new Map([
  ['node_js', 'npm test'],
  ['ruby', 'bundle exec rake'],
  ['go', 'go test ./...'],
  ['rust', 'cargo test'],
  ['elixir', 'mix test'],
  ['php', 'phpunit'],
]);

function lookupIn({ event, branch, base }: Situation): Lookup {
  const values = new Map<string, Value>([
    ['type', event === 'request' ? 'pull_request' : 'push'],
    ['branch', event === 'request' ? base : (branch ?? SOME_TEXT)],
    ['tag', event === 'tag' ? SOME_TEXT : null],
  ]);
  // A bare word is a string here.
  return (name) =>
    values.has(name) ? values.get(name) : ['repo', 'fork', 'sender', 'os'].includes(name) ? undefined : name;
}

function deploySteps(deploy: DataNode, situations: readonly Situation[]): CiStep[] {
  const wanted = deploy.get('on', 'tags').value ? 'tag' : 'base-push';
  const triggers = triggersOf(situations.filter(({ trigger }) => trigger === wanted));
  const scripts = scriptsOf(stringNodesOf(deploy.get('script')));
  const call = declaredCall('dpl', deploy.location, [`--provider=${deploy.get('provider').string()}`]);
  return (scripts.length > 0 ? scripts : [call]).map((run) => stepOf(run, triggers));
}

function readJob(job: DataNode, root: DataNode): CiJobDraft {
  const setting = (key: string) => firstOf(job.get(key)) ?? root.get(key);
  const conditions = [root, job].map((node) => node.get('if').string());
  const only = root.get('branches', 'only').strings();
  const situations = commonSituations(wholeTextOf(root), ['push', 'request', 'tag'])
    .filter(({ event, branch = '' }) => event !== 'push' || passesBranchFilter(branch, only))
    .filter((each) => conditions.every((condition) => mayHold(condition, lookupIn(each))));
  const triggers = triggersOf(situations);
  const language = setting('language');
  const fallback = setting('script').exists ? undefined : DEFAULT_SCRIPTS.get(language.string() ?? '');
  const after = setting('after_success');
  const scripts = [
    ...scriptsOf(PHASES.flatMap((phase) => stringNodesOf(setting(phase)))),
    ...(fallback ? [{ text: fallback, directory: '', location: language.location }] : []),
    ...scriptsOf(stringNodesOf(after), { mask: maskAt(after, 'after_success') }),
  ];
  const deploys = setting('deploy')
    .items()
    .flatMap((deploy) => deploySteps(deploy, situations));
  return {
    location: job.location,
    triggers,
    name: firstOf(job.get('name'), job.get('stage'))?.string() ?? 'build',
    steps: [...scripts.map((script) => stepOf(script, triggers)), ...deploys],
    starts: startsBehind(triggers, filterAt('branches', root.get('branches', 'only'))),
    services: setting('services').strings(),
  };
}

function unread(files: Files): UnreadPartDraft[] {
  const root = files.yaml('.travis.yml');
  const imports = root.get('import').items();
  const language = root.get('language');
  const name = language.string();
  const runsUnknownDefault = name && !DEFAULT_SCRIPTS.has(name) && !wholeTextOf(root).includes('"script":');
  return [
    ...imports.map((node) => keptOutside('include', node.string() ?? node.get('source').string() ?? '', node.location)),
    ...(runsUnknownDefault ? [keptOutside('job', `default build for ${name}`, language.location)] : []),
  ];
}

export const travis: CiReader = {
  id: 'travis',
  title: 'Travis CI',
  files: ['.travis.yml'],
  address: /travis-ci\.(?:com|org)\//,
  borrows: 'plugin',
  checkoutVariables: ['TRAVIS_BUILD_DIR'],
  unread,
  read(files) {
    const root = files.yaml('.travis.yml');
    if (root.keys().length === 0) return [];
    const included = ['jobs', 'matrix'].flatMap((key) => root.get(key, 'include').items());
    const own = included.filter((job) => ['script', 'deploy'].some((key) => job.get(key).exists));
    const hasDefaultJob = own.length === 0 || root.get('script').exists;
    return [...(hasDefaultJob ? [root] : []), ...own].map((job) => readJob(job, root));
  },
};
