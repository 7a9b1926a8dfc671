// What a task or a program is for, going by its name and by what it does.
import {
  baseName,
  CLEAN_TARGET,
  CONFIGURERS,
  type Effect,
  REMOTE_CLIENTS,
  REMOVERS,
  SETUP_SCRIPT_ENDING,
  SITE_BUILDERS,
  type ToolRun,
  unique,
  wordsIn,
} from '../../../core/unstable.js';

export type Purpose = 'setup' | 'run' | 'build' | 'clean' | 'reset' | 'doctor';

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
const DOCUMENTATION_PATH = /^(?:\.\/)?(?:docs?|site|website)(?:\/|$)/;
const STATE_WORD = /^(?:db|database|data|dev|env|local|all|tests?|demo|cache|project|postgres|mysql|sqlite|e2e)$/;
const OTHER_WORK = /test|spec|lint|check|bench|valid|verif|gen|version|update|\bci\b/i;
const MOST_RUNS = 3;

const hyphenated = (name: string): string => wordsIn(baseName(name).replace(SETUP_SCRIPT_ENDING, '')).join('-');

export function purposeOfName(name: string): Purpose | undefined {
  const words = hyphenated(name);
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

export function purposesOfRun({ effects, argv }: ToolRun): Purpose[] {
  const program = baseName(argv[0] ?? '');
  if (REMOVERS.has(program) || SITE_BUILDERS.has(program)) return [];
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
  const [verb, ...objects] = hyphenated(name).split('-');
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
  if (ELSEWHERE.test(hyphenated(name)) && named !== 'build') return [];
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
