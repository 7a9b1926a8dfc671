export interface GradlePlugin {
  /** Parts of its id, or of its name in a version catalogue, without punctuation. */
  names: readonly string[];
  /** Its tasks, and the tool that each stands for. The first that fits wins. */
  tasks: readonly (readonly [RegExp, string])[];
  /** The lifecycle task that depends on its first task. */
  during?: 'check' | 'compileJava';
  /** The block in which it can be told to ignore failures. */
  block?: string;
}

export const GRADLE_PLUGINS: readonly GradlePlugin[] = [
  { names: ['checkstyle'], tasks: [[/^checkstyle/, 'checkstyle']], during: 'check', block: 'checkstyle' },
  { names: ['pmd'], tasks: [[/^pmd/, 'pmd']], during: 'check', block: 'pmd' },
  { names: ['codenarc'], tasks: [[/^codenarc/, 'codenarc']], during: 'check', block: 'codenarc' },
  { names: ['spotbugs'], tasks: [[/^spotbugs/, 'spotbugs']], during: 'check', block: 'spotbugs' },
  { names: ['detekt'], tasks: [[/^detekt(?!Baseline|Generate)/, 'detekt']], during: 'check', block: 'detekt' },
  { names: ['forbiddenapis'], tasks: [[/^forbiddenApis/, 'forbiddenapis']], during: 'check' },
  { names: ['animalsniffer'], tasks: [[/^animalsniffer/, 'animal-sniffer']], during: 'check' },
  { names: ['revapi'], tasks: [[/^revapi$/, 'revapi']], during: 'check' },
  { names: ['japicmp'], tasks: [[/^japicmp/, 'japicmp']] },
  { names: ['errorprone'], tasks: [[/^errorprone/, 'errorprone']], during: 'compileJava' },
  {
    names: ['androidapplication', 'androidlibrary'],
    tasks: [[/^lint(?!Kotlin|Fix)/, 'android-lint']],
    during: 'check',
  },
  { names: ['dependencycheck'], tasks: [[/^dependencyCheckA/, 'dependency-check']] },
  { names: ['dependencyanalysis'], tasks: [[/^(?:build|project)Health$/, 'dependency-analysis']] },
  { names: ['sonarqube'], tasks: [[/^sonar(?:qube)?$/, 'sonar-scanner']] },
  { names: ['openrewrite'], tasks: [[/^rewriteRun$/, 'openrewrite run']] },
  {
    names: ['spotless'],
    tasks: [
      [/^spotless\w{0,40}Check$/, 'spotless check'],
      [/^spotless\w{0,40}Apply$/, 'spotless apply'],
    ],
    during: 'check',
    block: 'spotless',
  },
  {
    names: ['ktlint', 'kotlinter', 'ktfmt'],
    tasks: [
      [/^kt\w{0,40}Check$|^lintKotlin/, 'ktlint'],
      [/^kt\w{0,40}Format$|^formatKotlin/, 'ktlint --format'],
    ],
    during: 'check',
    block: 'ktlint',
  },
  {
    names: ['javaformat'],
    tasks: [
      [/^checkFormat|^verifyGoogleJavaFormat$/, 'java-format check'],
      [/^format|^googleJavaFormat$/, 'java-format apply'],
    ],
    during: 'check',
  },
  {
    names: ['binarycompatibility'],
    tasks: [
      [/^apiCheck$/, 'kotlin-bcv check'],
      [/^apiDump$/, 'kotlin-bcv dump'],
    ],
    during: 'check',
  },
];

/** What each of Gradle's own tasks depends on. */
export const GRADLE_LIFECYCLE = new Map<string, readonly string[]>([
  ['build', ['check', 'assemble']],
  ['check', ['test']],
  ['test', ['testClasses']],
  ['testClasses', ['classes', 'compileTestJava']],
  ['assemble', ['jar']],
  ['jar', ['classes']],
  ['classes', ['compileJava', 'compileKotlin']],
  ['compileJava', []],
  ['compileKotlin', []],
]);
