import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';

/** What a command runs beside the build tool itself, sorted. A `?` marks what cannot fail. */
async function callsOf(files, text) {
  const { graph } = await factsOf(files);
  const { runs, looseEnds } = graph.follow({ text, directory: '', location: { path: 'README.md', line: 1 } });
  assert.equal(looseEnds, []);
  const inner = runs.filter(({ location }) => location.path !== 'README.md');
  return inner.map(({ argv, canFail }) => argv.join(' ') + (canFail ? '' : '?')).sort();
}

const GRADLE = {
  'settings.gradle.kts': 'include("app")\n',
  'build.gradle.kts': 'plugins {\n  id("com.github.spotbugs") version "6" apply false\n  // id("pmd")\n}\n',
  'buildSrc/src/main/kotlin/style.gradle.kts':
    'plugins {\n  checkstyle\n}\ncheckstyle {\n  isIgnoreFailures = true\n}\n',
  'app/build.gradle.kts': `plugins {
  alias(libs.plugins.spotless)
}
tasks.withType<JavaCompile> { options.compilerArgs.add("-Werror") }
val slowTest by tasks.registering(Test::class) {
  description = "Talks to a database"
}
tasks.register<Exec>("shell") {
  commandLine("shellcheck", "run.sh")
}
tasks.named("check") {
  dependsOn(slowTest)
}
`,
};

test('Gradle: check pulls in applied plugins, strict compiling and the tasks tied to it', async () => {
  assert.equal(await callsOf(GRADLE, 'gradle build'), [
    'checkstyle?',
    'javac -Werror',
    'junit slowTest',
    'spotless check',
  ]);
  assert.equal(await callsOf(GRADLE, 'gradle test'), ['javac -Werror']);
});

test('Gradle: exclusions, project paths, own tasks and tasks that a plugin may define', async () => {
  assert.equal(await callsOf(GRADLE, 'gradle check -x spotlessCheck -x slowTest -x test'), ['checkstyle?']);
  assert.equal(await callsOf(GRADLE, 'gradle :app:spotlessApply shell'), ['shellcheck run.sh', 'spotless apply']);
  assert.equal(await callsOf(GRADLE, 'gradle fromSomePlugin'), []);
  const { graph } = await factsOf(GRADLE);
  assert.equal(
    graph.tasks.map(({ command, description }) => [command, description]),
    [
      ['gradle slowTest', 'Talks to a database'],
      ['gradle shell', undefined],
    ],
  );
});

test('Gradle: tasks that depend on each other end', async () => {
  const files = { 'build.gradle': "task a(dependsOn: 'b')\ntask b {\n  dependsOn 'a', 'test'\n}\n" };
  assert.equal(await callsOf(files, 'gradle a'), ['junit test']);
});

const plugin = (artifact, goal, phase = '') =>
  `<plugin><artifactId>${artifact}</artifactId><executions><execution>${phase && `<phase>${phase}</phase>`}
  <goals><goal>${goal}</goal></goals></execution></executions></plugin>`;

const MAVEN = {
  'pom.xml': `<project><modules><module>core</module></modules>
  <build>
    <plugins>${plugin('maven-checkstyle-plugin', 'check', 'validate')}</plugins>
    <pluginManagement><plugins>${plugin('maven-pmd-plugin', 'check')}</plugins></pluginManagement>
  </build>
  <profiles><profile><id>api</id>
    <build><plugins>${plugin('japicmp-maven-plugin', 'cmp')}</plugins></build></profile></profiles>
  </project>`,
  'core/pom.xml': `<project><parent/>
  <build><plugins>${plugin('maven-failsafe-plugin', 'integration-test')}</plugins></build></project>`,
};

test('Maven: a phase runs the goals bound up to it, in modules and chosen profiles', async () => {
  assert.equal(await callsOf(MAVEN, 'mvn test'), ['checkstyle']);
  assert.equal(await callsOf(MAVEN, 'mvn verify'), ['checkstyle', 'failsafe']);
  assert.equal(await callsOf(MAVEN, 'mvn -Papi verify -DskipITs -Dcheckstyle.skip=true'), ['japicmp']);
  assert.equal(await callsOf(MAVEN, 'mvn clean pmd:check'), ['pmd']);
});

test('MSBuild: analyzers count once warnings are errors', async () => {
  const project = {
    'src/A/A.csproj': '<Project><ItemGroup><PackageReference Include="StyleCop.Analyzers"/></ItemGroup></Project>',
  };
  const strict = {
    ...project,
    'Directory.Build.props':
      '<Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>',
  };
  assert.equal(await callsOf(project, 'dotnet build'), []);
  assert.equal(await callsOf(strict, 'dotnet build src/A/A.csproj'), ['csc -warnaserror', 'roslyn-analyzers']);
  assert.equal(await callsOf(strict, 'dotnet test --no-build'), []);
});

test('Cargo: aliases, and the commands of one xtask subcommand', async () => {
  const files = {
    'Cargo.toml': '[workspace]\n',
    '.cargo/config.toml': '[alias]\nxtask = "run -p xtask --"\ntidy = ["clippy", "--all"]\n',
    'xtask/Cargo.toml': '[package]\nname = "xtask"\n',
    'xtask/src/main.rs': `fn ci() {
  cmd!(sh, "cargo fmt --check").run()?;
  Command::new(cargo()).args(["test", "--all"]).status()?;
}
fn release() { cmd!(sh, "cargo publish").run()?; }
`,
  };
  assert.equal(await callsOf(files, 'cargo tidy --fix'), ['cargo clippy --all --fix']);
  assert.equal(await callsOf(files, 'cargo xtask ci'), [
    'cargo fmt --check',
    'cargo run -p xtask -- ci',
    'cargo test --all',
  ]);
});

test('Mix: an alias may wrap the task of its own name', async () => {
  const aliases = '[\n  test: ["ecto.migrate", "test"],\n  "check.all": ["credo", "cmd shellcheck a.sh", "test"]\n]';
  const files = { 'mix.exs': `defmodule A do\n  defp aliases do\n${aliases}\n  end\nend\n` };
  assert.equal(await callsOf(files, 'mix check.all'), ['mix credo', 'mix ecto.migrate', 'mix test', 'shellcheck a.sh']);
});

test.run();
