export const MAVEN_PHASES: readonly string[] = [
  'validate',
  'initialize',
  'generate-sources',
  'process-sources',
  'generate-resources',
  'process-resources',
  'compile',
  'process-classes',
  'generate-test-sources',
  'process-test-sources',
  'generate-test-resources',
  'process-test-resources',
  'test-compile',
  'process-test-classes',
  'test',
  'prepare-package',
  'package',
  'pre-integration-test',
  'integration-test',
  'post-integration-test',
  'verify',
  'install',
  'deploy',
];

export interface MavenGoal {
  /** The plugin's prefix, as in `spotless:check`. */
  plugin: string;
  goals: readonly string[];
  /** The tool that it stands for. */
  command: string;
  /** Where it runs when an execution names no phase. */
  phase?: string;
  /** The properties that skip it, beside `PREFIX.skip`. */
  skippedBy?: readonly string[];
}

export const MAVEN_GOALS: readonly MavenGoal[] = [
  { plugin: 'checkstyle', goals: ['check'], command: 'checkstyle', phase: 'verify' },
  { plugin: 'pmd', goals: ['check', 'cpd-check', 'aggregate-pmd-check'], command: 'pmd', phase: 'verify' },
  { plugin: 'spotbugs', goals: ['check'], command: 'spotbugs', phase: 'verify' },
  { plugin: 'findbugs', goals: ['check'], command: 'spotbugs', phase: 'verify' },
  {
    plugin: 'spotless',
    goals: ['check'],
    command: 'spotless check',
    phase: 'verify',
    skippedBy: ['spotless.check.skip'],
  },
  { plugin: 'spotless', goals: ['apply'], command: 'spotless apply', phase: 'process-sources' },
  { plugin: 'fmt', goals: ['check'], command: 'java-format check', phase: 'verify' },
  { plugin: 'fmt', goals: ['format'], command: 'java-format apply', phase: 'process-sources' },
  { plugin: 'formatter', goals: ['validate'], command: 'java-format check', phase: 'validate' },
  { plugin: 'formatter', goals: ['format'], command: 'java-format apply', phase: 'process-sources' },
  { plugin: 'spring-javaformat', goals: ['validate'], command: 'java-format check', phase: 'validate' },
  { plugin: 'spring-javaformat', goals: ['apply'], command: 'java-format apply', phase: 'process-sources' },
  { plugin: 'prettier', goals: ['check'], command: 'prettier --check', phase: 'validate' },
  { plugin: 'prettier', goals: ['write'], command: 'prettier --write', phase: 'validate' },
  { plugin: 'ktlint', goals: ['check'], command: 'ktlint', phase: 'verify' },
  { plugin: 'ktlint', goals: ['format'], command: 'ktlint --format', phase: 'process-sources' },
  { plugin: 'detekt', goals: ['check'], command: 'detekt', phase: 'verify' },
  { plugin: 'license', goals: ['check', 'check-file-header'], command: 'license check', phase: 'verify' },
  { plugin: 'license', goals: ['format'], command: 'license format' },
  { plugin: 'apache-rat', goals: ['check'], command: 'license check', phase: 'validate', skippedBy: ['rat.skip'] },
  { plugin: 'forbiddenapis', goals: ['check', 'testCheck'], command: 'forbiddenapis', phase: 'process-classes' },
  { plugin: 'modernizer', goals: ['modernizer'], command: 'forbiddenapis', phase: 'process-test-classes' },
  { plugin: 'animal-sniffer', goals: ['check'], command: 'animal-sniffer', phase: 'process-test-classes' },
  { plugin: 'japicmp', goals: ['cmp'], command: 'japicmp', phase: 'verify' },
  { plugin: 'revapi', goals: ['check'], command: 'revapi', phase: 'verify' },
  { plugin: 'dependency-check', goals: ['check', 'aggregate'], command: 'dependency-check', phase: 'verify' },
  { plugin: 'ossindex', goals: ['audit', 'audit-aggregate'], command: 'ossindex', phase: 'validate' },
  { plugin: 'sonar', goals: ['sonar'], command: 'sonar-scanner' },
  { plugin: 'rewrite', goals: ['run'], command: 'openrewrite run' },
  {
    plugin: 'failsafe',
    goals: ['integration-test'],
    command: 'failsafe',
    phase: 'integration-test',
    skippedBy: ['skipITs', 'skipTests', 'maven.test.skip'],
  },
];

/** Checks that a plugin's configuration or dependencies turn on. */
export const MAVEN_SETTINGS: readonly { plugin: string; marker: RegExp; command: string; phase: string }[] = [
  { plugin: 'compiler', marker: /-Werror\b|<Werror>|<failOnWarning>true/, command: 'javac -Werror', phase: 'compile' },
  { plugin: 'compiler', marker: /-Xplugin:ErrorProne/, command: 'errorprone', phase: 'compile' },
  { plugin: 'kotlin', marker: /-Werror\b/, command: 'kotlinc -Werror', phase: 'compile' },
  { plugin: 'spotbugs', marker: /findsecbugs/, command: 'findsecbugs', phase: 'verify' },
  { plugin: 'enforcer', marker: /<RestrictImports>/i, command: 'restrict-imports', phase: 'process-test-sources' },
  { plugin: 'enforcer', marker: /<(?:ban\w{1,60}|dependencyConvergence)>/, command: 'enforcer', phase: 'validate' },
];
