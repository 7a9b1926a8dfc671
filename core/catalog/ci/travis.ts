import { type Lookup, mayHold } from '../../syntax/ci-expression.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { declaredCall, firstOf, linesOf, maskAt, scriptsOf, stepOf, wordsOf } from './jobs.js';
import { commonSituations, passesBranchFilter, type Situation, triggersOf } from './situations.js';
import type { CiJobDraft, CiReader, CiStep } from './types.js';
import { SOME_TEXT, type Value } from './values.js';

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
  const scripts = scriptsOf(linesOf(deploy.get('script')));
  const call = declaredCall('dpl', deploy.location, [`--provider=${deploy.get('provider').string()}`]);
  return (scripts.length > 0 ? scripts : [call]).map((run) => stepOf(run, triggers));
}

function readJob(job: DataNode, root: DataNode): CiJobDraft {
  const setting = (key: string) => firstOf(job.get(key)) ?? root.get(key);
  const conditions = [root, job].map((node) => node.get('if').string());
  const only = root.get('branches', 'only').strings();
  const situations = commonSituations(wordsOf(root), ['push', 'request', 'tag'])
    .filter(({ event, branch = '' }) => event !== 'push' || passesBranchFilter(branch, only))
    .filter((each) => conditions.every((condition) => mayHold(condition, lookupIn(each))));
  const triggers = triggersOf(situations);
  const language = setting('language');
  const fallback = setting('script').exists ? undefined : DEFAULT_SCRIPTS.get(language.string() ?? '');
  const after = setting('after_success');
  const scripts = [
    ...scriptsOf(PHASES.flatMap((phase) => linesOf(setting(phase)))),
    ...(fallback ? [{ text: fallback, directory: '', location: language.location }] : []),
    ...scriptsOf(linesOf(after), { mask: maskAt(after, 'after_success') }),
  ];
  const deploys = setting('deploy')
    .items()
    .flatMap((deploy) => deploySteps(deploy, situations));
  return {
    location: job.location,
    triggers,
    name: firstOf(job.get('name'), job.get('stage'))?.string() ?? 'build',
    steps: [...scripts.map((script) => stepOf(script, triggers)), ...deploys],
    services: setting('services').strings(),
  };
}

export const travis: CiReader = {
  id: 'travis',
  title: 'Travis CI',
  read(files) {
    const root = files.yaml('.travis.yml');
    if (root.keys().length === 0) return [];
    const included = ['jobs', 'matrix'].flatMap((key) => root.get(key, 'include').items());
    const own = included.filter((job) => ['script', 'deploy'].some((key) => job.get(key).exists));
    const hasDefaultJob = own.length === 0 || root.get('script').exists;
    return [...(hasDefaultJob ? [root] : []), ...own].map((job) => readJob(job, root));
  },
};
