// What a task or a program is for, going by its name and by what it does.

import type { ToolRun } from '../../../core/catalog/runners/types.js';
import type { Effect } from '../../../core/catalog/tools/types.js';
import { unique } from '../../../core/collections.js';
import type { Purpose } from '../../../core/facts/environment/types.js';
import { baseName } from '../../../core/paths.js';

/** Task names are matched with their words joined by single hyphens. */
const NAMES: readonly (readonly [Purpose, RegExp])[] = [
  ['doctor', /(?:^|-)(?:doctor|preflight|diagnose)$/],
  ['doctor', /^(?:check|verify)-(?:env|environment|setup|prereq\w*|tools)$|^(?:env|prereq\w*)-check$/],
  ['reset', /^(?:reset|seed|teardown|down|nuke)(?:-|$)|-(?:reset|seed|teardown|down)$|^db-(?:drop|fresh|recreate)$/],
  ['clean', /^(?:dist|real)?clean(?:up|all)?(?:-|$)|-clean$|^clobber$/],
  ['clean', /^(?:remove|rm|delete|clear|purge)-(?:dist|build|out|output|caches?|artifacts)$/],
  ['setup', /^(?:setup|bootstrap|install|init|deps|dependencies)(?:-(?:dev|all|deps|env|local|tools))?$/],
  ['setup', /^(?:dev|env|local)-(?:setup|install|init)$/],
  ['run', /^(?:dev|start|serve|server|run|up)(?:-(?:dev|local|server|app|all))?$/],
  ['build', /^(?:build|compile|all)(?:-(?:all|dev|debug|release))?$/],
];
const PURPOSE_OF_EFFECT = new Map<Effect, Purpose>([
  ['install', 'setup'],
  ['run', 'run'],
  ['build', 'build'],
  ['clean', 'clean'],
  ['reset', 'reset'],
  ['doctor', 'doctor'],
]);
const ELSEWHERE =
  /(?:^|-)(?:docs?|site|website|book|examples?|prod|production|staging|release|password|corpus|branch\w*)(?:-|$)/;
const VALIDATION: readonly Effect[] = ['test', 'lint', 'format-check', 'type-check'];
/** They delete whatever they are given, so only a task's name can say that they clean the project. */
const REMOVERS = new Set(['rm', 'rmdir', 'rimraf', 'del', 'del-cli', 'premove', 'shx', 'find', 'git']);
const REMOTE_CLIENTS = new Set(['curl', 'gh', 'glab', 'aws', 'az', 'gcloud', 'wrangler', 'vercel', 'flyctl', 'heroku']);
const DOCUMENTATION_PATH = /^(?:\.\/)?(?:docs?|site|website)(?:\/|$)/;
const CONFIGURERS = new Set(['configure', 'autoreconf', 'autogen.sh']);
const SITE_GENERATORS = new Set(['mkdocs', 'zensical', 'sphinx-build', 'sphinx-autobuild', 'mdbook']);
const CLEAN_TARGET = / (?:-t|--target)[ =](?:full)?clean(?:all)?(?: |$)/;
const STATE_WORD = /^(?:db|database|data|dev|env|local|all|tests?|demo|cache|project|postgres|mysql|sqlite|e2e)$/;
const OTHER_WORK = /test|spec|lint|check|bench|valid|verif|gen|version|update|\bci\b/i;
const MOST_RUNS = 3;
const SCRIPT_ENDING = /\.(?:sh|bash|ps1|cmd|bat|py|[cm]?[jt]s|rb)$/;

const wordsOf = (name: string): string =>
  baseName(name)
    .replace(SCRIPT_ENDING, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[\s:._]+/g, '-');

export function purposeOfName(name: string): Purpose | undefined {
  const words = wordsOf(name);
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

export function purposesOfRun({ effects, argv }: ToolRun): Purpose[] {
  const program = baseName(argv[0] ?? '');
  if (REMOVERS.has(program) || SITE_GENERATORS.has(program)) return [];
  if (effects.includes('build') && CLEAN_TARGET.test(argv.join(' '))) return ['clean'];
  return CONFIGURERS.has(program) ? ['setup'] : effects.flatMap((effect) => PURPOSE_OF_EFFECT.get(effect) ?? []);
}

const validates = ({ effects }: ToolRun): boolean => effects.some((effect) => VALIDATION.includes(effect));

const removesOnlyDocs = ({ argv: [program = '', ...rest] }: ToolRun): boolean =>
  REMOVERS.has(program) && rest.every((word) => word.startsWith('-') || DOCUMENTATION_PATH.test(word));

/** Deleting old deployments, images or releases from an account leaves the checkout as it is. */
const cleansAccount = (runs: readonly ToolRun[], reached: readonly Purpose[]): boolean =>
  reached.length === 0 && runs.some(({ argv }) => REMOTE_CLIENTS.has(baseName(argv[0] ?? '')));

/** `build:seed` builds the seeder, `reset-quota` is a chore of the product, and `clean-install` installs. */
function onlySoundsLikeReset(name: string, runs: readonly ToolRun[], reached: readonly Purpose[]): boolean {
  const [verb, ...objects] = wordsOf(name).split('-');
  if (verb === 'reset' && objects.length > 0 && runs.some(({ script }) => script) && reached.length === 0) {
    return !objects.some((word) => STATE_WORD.test(word));
  }
  if (verb === 'build') return reached.join() === 'build';
  const mayClean = (run: ToolRun) => run.script !== undefined || REMOVERS.has(baseName(run.argv[0] ?? ''));
  return verb === 'clean' && reached.join() === 'setup' && !runs.some(mayClean);
}

/** Whether what a task does shows that it is not what its name suggests. */
function beliesName(name: string, named: Purpose, runs: readonly ToolRun[], reached: readonly Purpose[]): boolean {
  const runsTests = runs.some(({ effects }) => effects.includes('test'));
  // A "preflight" that runs the checks validates a change, not the machine.
  if (named === 'doctor') return runsTests;
  // Where nothing is compiled, `build` is often the name for all the checks.
  if (named === 'build') return runsTests && reached.join() === 'setup';
  if (named === 'clean' && cleansAccount(runs, reached)) return true;
  return (named === 'clean' || named === 'reset') && onlySoundsLikeReset(name, runs, reached);
}

export function purposesOfTask(name: string, runs: readonly ToolRun[]): Purpose[] {
  const reached = unique(runs.flatMap(purposesOfRun));
  const named = purposeOfName(name);
  if (ELSEWHERE.test(wordsOf(name)) && named !== 'build') return [];
  if (runs.some(validates) && reached.length === 0) return [];
  if (runs.length > 0 && runs.every(removesOnlyDocs)) return [];
  if (named && beliesName(name, named, runs, reached)) return [];
  // A `dev` task often prepares for development, and starts nothing.
  if (named === 'run' && reached.join() === 'setup' && runs.at(-1)?.effects.includes('install')) return ['setup'];
  // A set-up script that also resets the database offers both.
  if (named === 'setup' && reached.includes('reset')) return ['setup', 'reset'];
  if (named) return [named];
  // Any other task must do little else. Installing or cleaning on the way to something is no way to install or clean.
  const isOnlyThat = reached.length === 1 && runs.length <= MOST_RUNS && !runs.some(validates);
  const cleansFirst = reached[0] === 'clean' && /compile|build/i.test(name);
  return isOnlyThat && !cleansFirst && !OTHER_WORK.test(name) ? reached : [];
}
