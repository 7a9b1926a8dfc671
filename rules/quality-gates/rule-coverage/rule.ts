import {
  allOf,
  cite,
  defineRule,
  type Facts,
  listOf,
  type RuleContext,
  SECURITY_CHECKS,
  unique,
  uniqueBy,
} from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { hostChecksOf } from '../shared/host-checks.js';
import { migrationsOf } from '../shared/migrations.js';
import { COMMAND_PLACES, ruleChecksIn } from '../shared/searches.js';
import { measuredCoverageOf, ruleUpdatesOf } from './records.js';
import { findWrittenRules } from './written-rules.js';

type RuleCheck = Facts['checks']['all'][number];

const MOST_CITED = 3;

/** A linter does more than lint only where it is set up to. */
const isLinter = ({ effects }: RuleCheck): boolean => effects.includes('lint');

function citeChecks(checks: readonly RuleCheck[], what: string, bySettings = isLinter) {
  return uniqueBy(checks, ({ title }) => title)
    .slice(0, MOST_CITED)
    .map((check) => cite(check, `\`${check.title}\`${bySettings(check) ? ', by its settings,' : ''} ${what}.`));
}

function signalMigrations({ facts, signal, liability }: RuleContext): void {
  const migrations = migrationsOf(facts);
  const gates = migrations.flatMap((folder) => folder.gates).slice(0, MOST_CITED);
  liability(
    'migrations',
    migrations.map((folder) => cite(folder, `\`${folder.title}\` holds database migrations.`)),
  );
  signal(
    'migration-gate',
    gates.map((gate) => cite(gate, `\`${gate.title}\` applies or checks the migrations.`)),
  );
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'quality-gates',
    family: 'security-enforcement',
    submetric: {
      id: '4.1',
      title: 'Rule coverage',
      levels: {
        1: 'The repository neither states nor checks any rule.',
        2: 'Rules exist as prose or as the settings of a tool, and nothing runs a check.',
        3: 'A command, a hook or CI runs a linter, format check, type checker or scanner.',
        4: 'There is also a check made for this project, and a security check.',
        5: 'Records show that coverage is tracked and that repeated failures lead to new rules.',
      },
      observed: [5],
      citesAll: true,
      searches: {
        3: ruleChecksIn(...COMMAND_PLACES),
        4: { in: COMMAND_PLACES, for: [...SECURITY_CHECKS, 'drift-check'], onlyIfNamed: true },
      },
    },
    docs: {
      description: 'Tools check the rules of the project, its own and its security rules among them.',
      details:
        'Commands, hooks and CI steps are followed to the tools that they run. A compiler counts in a strict mode or ' +
        'with warnings as errors, and a formatter only where something fails on its changes.\n\n' +
        'A check is made for the project when it compares generated files, an API or migrations, enforces a ' +
        "boundary, or is the project's own script, lint rule or architecture test. Licence and lockfile checks are " +
        "standard. Security rules that are turned on in a linter's settings count, as do scanners that only raise " +
        'alerts. Bots that bump versions do not.',
    },
    messages: {
      noCheck: {
        message: 'No command, hook or CI job in the repository runs a linter, a format check or a type checker.',
        cost: 'An agent learns that it broke a convention only when a reviewer says so.',
        repair: 'Add a check command that runs {{linter}}.',
      },
      neverRun: {
        message: 'Settings exist for {{tools}}, but no command, hook or CI job in the repository runs a rule check.',
        cost: 'The rules hold only for those whose editor applies them, and an agent has no editor.',
        repair: 'Add a check command that runs `{{command}}`.',
      },
      noSecurity: {
        message: 'No command, hook or CI job in the repository was seen to run a security check.',
        cost: 'A leaked secret or a vulnerable dependency that an agent adds passes every check.',
        repair: 'Run a scanner, such as {{scanner}}, beside {{tools}}.',
      },
      nothingSpecific: {
        message: "No check of the project's own was seen beside the standard ones, which are {{tools}}.",
        cost: "The project's own conventions, boundaries and generated files are left to reviewers.",
        repair: 'Turn one rule that reviewers repeat into a check, such as an import boundary or an API comparison.',
      },
      onlyStandard: {
        message:
          "Only standard rules are checked, by {{tools}}: no security check or check of the project's own was seen.",
        cost: "Secrets, vulnerable dependencies and the project's own conventions are left to reviewers.",
        repair: 'Run a scanner, such as {{scanner}}, and turn one rule that reviewers repeat into a check.',
      },
    },
  },
  check(context) {
    const { checks } = context.facts;
    const { linter, scanner } = adviceOf(context.facts);
    signalMigrations(context);
    context.signal('rule-checks', hostChecksOf('rule', context.facts));
    context.signal('security-check', hostChecksOf('security', context.facts));
    context.award(3, hostChecksOf('rule', context.facts));

    const [first] = checks.all;
    if (!first) {
      const configured = checks.configured();
      context.award(2, [
        ...configured.map((tool) => cite(tool, `${tool.title} is configured.`)),
        ...findWrittenRules(context.facts).map((rules) => cite(rules, `Rules are written down: ${rules.title}.`)),
      ]);
      const [tool] = configured;
      const data = { linter, command: tool?.command ?? '', tools: listOf(configured.map(({ title }) => title)) };
      context.gap(3, { messageId: tool ? 'neverRun' : 'noCheck', data, location: tool?.location });
      return;
    }

    const running = citeChecks(checks.all, 'is run as a rule check', () => false);
    const specific = citeChecks(
      checks.all.filter((check) => check.specific),
      'makes a check that is particular to this project',
    );
    const scanners = checks.all.filter((check) => check.security);
    const security = [...citeChecks(scanners, 'makes a security check'), ...hostChecksOf('security', context.facts)];
    context.signal('rule-checks', running);
    context.signal('security-check', security);
    context.award(3, running);
    if (specific.length > 0 && security.length > 0) {
      context.award(4, [...specific, ...security]);
      context.award(5, allOf(measuredCoverageOf(context.facts), ruleUpdatesOf(context.facts)));
      return;
    }

    const tools = listOf(unique(checks.all.map(({ title }) => `\`${title}\``)));
    const lacksSecurity = specific.length > 0 ? 'noSecurity' : 'onlyStandard';
    const messageId = security.length > 0 ? 'nothingSpecific' : lacksSecurity;
    context.gap(4, { messageId, data: { tools, scanner }, location: first.location });
  },
});
