import { unique } from '../../../collections.js';
import type { TestLayer } from '../../../model/taxonomy.js';
import type { Files } from '../../../syntax/files.js';
import { wordsOf } from '../../../text.js';
import { flagValues, hasFlag, operandsOf } from '../arguments.js';
import { does, doesWith, formatter, list, testRunner } from '../rows.js';
import { activeLines, findUpwards } from '../settings.js';
import type { Effect, Invocation, ToolEntry, ToolVerdict } from '../types.js';
import { checkstyle } from './checkstyle.js';
import { detekt } from './detekt.js';
import { googleJavaFormat } from './google-java-format.js';
import { ktlint } from './ktlint.js';
import { pmd } from './pmd.js';
import { scalafmt } from './scalafmt.js';
import { spotbugs } from './spotbugs.js';

/** The goals that have some effects. A `*` stands for a variant's name, as in `testDebugUnitTest`. */
type Goals = readonly (readonly [names: string, ...effects: Effect[]])[];

const MAVEN: Goals = [
  ['test, surefire:test, integration-test, failsafe:integration-test', 'test'],
  ['package, verify, install', 'build', 'test'],
  ['compile, test-compile', 'build'],
  ['dependency:resolve, dependency:go-offline', 'install'],
  ['clean', 'clean'],
  ['deploy, release:perform, jib:build, docker:push, jreleaser:full-release, nexus-staging:release', 'publish'],
  ['spring-boot:run, quarkus:dev, jetty:run, exec:java, hpi:run, mn:run, javafx:run, liberty:dev', 'run'],
  ['spotless:check, fmt:check, formatter:validate, spring-javaformat:validate', 'format-check'],
  ['spotless:apply, fmt:format, formatter:format, spring-javaformat:apply, ktlint:format, rewrite:run', 'fix'],
  ['checkstyle:check, pmd:check, spotbugs:check, ktlint:check, detekt:check, license:check, apache-rat:check', 'lint'],
  ['japicmp:cmp, revapi:check', 'api-check'],
  ['dependency-check:check, dependency-check-maven:check, ossindex:audit', 'dependency-audit'],
  ['sonar:sonar, sonar-maven-plugin:sonar', 'sast'],
  ['generate-sources', 'generate'],
  ['flyway:migrate, liquibase:update', 'migrate'],
  ['flyway:validate, liquibase:validate', 'migration-check'],
  ['flyway:clean, liquibase:dropAll', 'reset'],
];

const GRADLE: Goals = [
  ['build', 'build', 'test'],
  ['assemble*, bundle*, compile*, classes, jar, bootJar, shadowJar, installDist, publishToMavenLocal', 'build'],
  ['clean', 'clean'],
  ['run, bootRun, quarkusDev, appRun, runIde', 'run'],
  ['spotless*Check, ktfmtCheck, checkFormat, verifyGoogleJavaFormat', 'format-check'],
  ['spotless*Apply, ktlintFormat, ktfmtFormat, formatKotlin, googleJavaFormat, rewriteRun', 'fix'],
  [
    'checkstyle*, pmd*, spotbugs*, detekt*, ktlint*Check, lint, lintDebug, lintRelease, lintKotlin, buildHealth',
    'lint',
  ],
  ['apiCheck, japicmp, revapi, checkLegacyAbi', 'api-check'],
  ['apiDump, generateProto, openApiGenerate, generateJooq, updateLegacyAbi', 'generate'],
  ['recordPaparazzi*, recordRoborazzi*', 'snapshot-update'],
  ['dependencyCheckAnalyze, dependencyCheckAggregate', 'dependency-audit'],
  ['sonar, sonarqube', 'sast'],
  ['flywayMigrate', 'migrate'],
  ['flywayValidate', 'migration-check'],
  ['flywayClean', 'reset'],
  ['publish*MavenLocal', 'build'],
  ['publish*, closeAndRelease*, jib, jreleaserFullRelease, uploadArchives', 'publish'],
  // Last, since other tasks end in the name of a source set, as `checkstyleTest` and `assembleAndroidTest` do.
  ['test, check, allTests, *Test, connectedCheck', 'test'],
];

const SBT: Goals = [
  ['test, testOnly, testQuick', 'test'],
  ['compile, package, assembly', 'build'],
  ['run', 'run'],
  ['clean', 'clean'],
  ['scalafmtCheck, scalafmtCheckAll, scalafmtSbtCheck', 'format-check'],
  ['scalafmt, scalafmtAll, scalafixAll', 'fix'],
  ['mimaReportBinaryIssues', 'api-check'],
  ['publish, publishSigned, ci-release', 'publish'],
];

const LAYERS: readonly [RegExp, TestLayer][] = [
  [/e2e|smoke|acceptance|connected/i, 'end-to-end'],
  [/integ|functional|contract|failsafe/i, 'integration'],
  [/fuzz/i, 'fuzz'],
];

function isNamed(goal: string, name: string): boolean {
  const [start = '', end] = name.split('*');
  return end === undefined ? goal === name : goal.startsWith(start) && goal.endsWith(end);
}

function judgeGoals(table: Goals, goals: readonly string[], skipsTests: boolean, focused: boolean): ToolVerdict {
  const effectsOf = (goal: string): Effect[] => {
    const [, ...effects] = table.find(([names]) => list(names).some((name) => isNamed(goal, name))) ?? [''];
    return effects;
  };
  const effects = unique(goals.flatMap(effectsOf)).filter((effect) => effect !== 'test' || !skipsTests);
  const layers = unique(
    goals
      .filter((goal) => effectsOf(goal).includes('test'))
      .map((goal) => LAYERS.find(([pattern]) => pattern.test(goal))?.[1]),
  );
  return { effects, layer: layers.length === 1 ? layers[0] : undefined, focused };
}

function goalsOf(call: Invocation, ...flagsWithValues: string[]): string[] {
  return call.argv.filter(
    (word, index) => index > 0 && !word.startsWith('-') && !flagsWithValues.includes(call.argv[index - 1] ?? ''),
  );
}

/** `group:artifact:version:goal` is `artifact:goal`. */
function shortMavenGoal(goal: string): string {
  const parts = goal.split(':');
  return parts.length > 2 ? `${parts[1]}:${parts.at(-1)}` : goal;
}

function judgeMaven(call: Invocation): ToolVerdict {
  const goals = goalsOf(call, '-pl', '--projects', '-P', '-f', '-rf').map(shortMavenGoal);
  const skipsTests = hasFlag(call, '-DskipTests', '-Dmaven.test.skip');
  return judgeGoals(MAVEN, goals, skipsTests, hasFlag(call, '-Dtest', '-Dit.test'));
}

function judgeGradle(call: Invocation): ToolVerdict {
  const taskName = (path: string) => path.slice(path.lastIndexOf(':') + 1);
  const goals = goalsOf(call, '-x', '--exclude-task', '--tests', '-p').map(taskName);
  const skipsTests = flagValues(call, '-x', '--exclude-task').some((task) =>
    ['test', 'check'].includes(taskName(task)),
  );
  return judgeGoals(GRADLE, goals, skipsTests, hasFlag(call, '--tests'));
}

const FATAL_WARNINGS = /"-(?:Xfatal-warnings|Werror)"/;

function judgeSbt(call: Invocation, files: Files): ToolVerdict {
  const goals = operandsOf(call).flatMap((text) => wordsOf(text.replace(/[;+/]/g, ' ')));
  const verdict = judgeGoals(SBT, goals, false, goals.includes('testOnly'));
  const compiles = verdict.effects.includes('build') || verdict.effects.includes('test');
  const settings = compiles ? activeLines(files, findUpwards(call, files, ['build.sbt'])[0]) : [];
  const isStrict = settings.some((line) => FATAL_WARNINGS.test(line) && !/-=|filterNot/.test(line));
  return isStrict ? { ...verdict, effects: [...verdict.effects, 'strict-compile'] } : verdict;
}

export const JVM: readonly ToolEntry[] = [
  checkstyle,
  spotbugs,
  pmd,
  detekt,
  scalafmt,
  ktlint,
  googleJavaFormat,

  does([], 'mvn', { refine: judgeMaven }),
  does([], 'gradle', { refine: judgeGradle }),
  does([], 'sbt', { refine: judgeSbt }),
  testRunner('junit, ant test, lein test, kaocha, scala-cli test'),
  testRunner('cognitect-test-runner', { filters: '-n, --namespace, -v, --var' }),
  doesWith('-P', 'install', 'clojure, clj'),
  does('install', 'lein deps'),
  does('build', 'lein jar, lein uberjar, lein compile'),
  does('run', 'lein run'),
  does('clean', 'lein clean'),
  does('format-check', 'cljfmt check, lein cljfmt check'),
  does('fix', 'cljfmt fix, lein cljfmt fix'),
  testRunner('failsafe', { layer: 'integration' }),
  doesWith('-Werror, -Xfatal-warnings', 'strict-compile', 'javac, kotlinc, scalac'),
  does('build', 'javac, kotlinc, scalac, ant'),
  doesWith('-jar', 'run', 'java'),
  does('format-check', 'spotless check'),
  does('fix', 'spotless apply, license format, openrewrite run'),
  ...formatter('ktfmt', '--set-exit-if-changed, --dry-run, -n, --check, --test'),
  does('lint', 'errorprone, error-prone, nullaway, android-lint, apache-rat, clj-kondo'),
  does('lint', 'codenarc, forbiddenapis, enforcer, license check, animal-sniffer, dependency-analysis'),
  does('architecture-check', 'restrict-imports, jqassistant'),
  does('generate', 'kotlin-bcv dump'),
  does('api-check', 'japicmp, revapi, kotlin-bcv check, metalava'),
  does('sast', 'findsecbugs, find-sec-bugs'),
  does('dependency-audit', 'dependency-check, dependency-check.sh, ossindex'),
  does('publish', 'jreleaser full-release, jreleaser release, lein deploy'),
];
