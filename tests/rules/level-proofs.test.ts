// Each case is a level with its proof, or the same repository without it.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../support/cli.js';
import { scripts, workflow } from '../support/quality-gates.js';
import { reportOf, TIDY } from '../support/samples.js';

function rates(name, id, level, files) {
  test(`${id} is ${level}: ${name}`, async () => assert.is(levelOf(await reportOf(files), id), level));
}

const guide = (text) => ({ ...TIDY, 'AGENTS.md': `${TIDY['AGENTS.md']}\n${text}\n` });
const skill = (name, description) => ({
  ...TIDY,
  [`.claude/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\nRead \`src/tax.js\`.\n`,
});

const cmake = (target) => ({
  'CMakeLists.txt': 'project(till CXX)\nadd_executable(till src/main.cpp)\ninclude(cmake/Style.cmake)\n',
  'cmake/Style.cmake': `find_program(STYLER NAMES clang-format)
add_custom_target(style COMMAND \${STYLER} --dry-run --Werror \${ALL_FILES} COMMENT "Checking")
add_custom_target(banner COMMAND echo clang-format --dry-run --Werror)\n`,
  'src/main.cpp': 'int main() { return 0; }\n',
  ...workflow([`cmake --build out --target ${target}`]),
});
rates('a CMake target that checks', '4.2', 4, cmake('style'));
rates('a CMake target that only prints', '4.2', 1, cmake('banner'));

const clojure = (version, command = 'clojure -M:dev:spec') => ({
  'deps.edn': `{:deps {org.clojure/clojure {:mvn/version "1.12.0"} acme/money {:mvn/version "${version}"}}
 :aliases {:spec {:main-opts ["-m" "kaocha.runner"]}
           :repl {;; not kaocha.runner
                  :main-opts ["-m" "nrepl.cmdline"]}}}\n`,
  'src/till.clj': '(ns till)\n(defn total [lines] (reduce + lines))\n',
  'test/till_test.clj': '(deftest adds (is (= 3 (till/total [1 2]))))\n',
  ...workflow([command]),
});
rates('exact versions in deps.edn', '2.1', 3, clojure('2.1.0'));
rates('a floating version in deps.edn', '2.1', 2, clojure('RELEASE'));
rates('an alias that runs tests', '5.2', 3, clojure('2.1.0'));
rates('an alias that starts something else', '5.2', 2, clojure('2.1.0', 'clojure -M:repl'));

const installer = (body) => ({
  ...TIDY,
  'scripts/install-hooks.sh': `#!/bin/sh\ncat <<'HOOK' > .git/hooks/pre-push\n#!/bin/sh\n${body}\nHOOK\nnpm test\n`,
});
rates('an installer writes a hook that tests', '5.1', 3, installer('npm test'));
rates('an installer writes a hook that lints', '5.1', 2, installer('npm run lint'));
rates('a hook in the settings of Mix', '5.1', 3, {
  'mix.exs': 'defmodule Till.MixProject do\n  def project, do: [app: :till]\nend\n',
  'config/config.exs': 'config :git_hooks,\n  hooks: [pre_commit: [tasks: [{:cmd, "gitleaks protect --staged"}]]]\n',
});

const frozen = (folder) => ({
  ...TIDY,
  'ledgers/2020.csv': 'total\n2\n',
  '.claude/settings.json': JSON.stringify({
    hooks: { PreToolUse: [{ matcher: 'Edit', hooks: [{ type: 'command', command: 'sh .claude/freeze.sh' }] }] },
  }),
  '.claude/freeze.sh': `case "$(jq -r .tool_input.file_path)" in\n  */${folder}/*) exit 2 ;;\nesac\n`,
});
rates('a hook matches a folder inside an absolute path', '5.1', 3, frozen('ledgers'));
rates('a hook matches a folder that is not here', '5.1', 2, frozen('unicorns'));

const next = (settings) => ({
  ...scripts({ build: 'next build', lint: 'eslint .' }),
  'tsconfig.json': '{ "compilerOptions": { "strict": true } }',
  'next.config.js': `module.exports = ${settings};\n`,
  'app/page.tsx': 'export default () => 1;\n',
});
rates('next build checks types', '4.2', 3, next('{}'));
rates('next build ignores type errors', '4.2', 2, next('{ typescript: { ignoreBuildErrors: true } }'));
rates("the Android shell of a Flutter app is not the app's build", '4.2', 2, {
  'pubspec.yaml': 'name: till\ndependencies:\n  flutter: { sdk: flutter }\n',
  'lib/main.dart': 'void main() => print(1);\n',
  'android/settings.gradle.kts': 'include(":app")\n',
  'android/app/build.gradle.kts': 'plugins { id("com.android.application") }\n',
  'android/app/src/main/kotlin/Main.kt': 'class Main\n',
  'AGENTS.md': 'Run `dart analyze` before a commit.\n',
});

rates('a chain of assertions over several lines, in the only suite', '3.1', 3, {
  ...scripts({ lint: 'eslint .', test: 'jest', 'test:e2e': 'jest --config e2e.json' }),
  'src/app.js': 'export const app = () => 1;\n',
  'test/app.e2e-spec.js': "it('answers', () => {\n  return request(app())\n    .get('/')\n    .expect(200);\n});\n",
  'AGENTS.md': '- `npm run lint`: style\n- `npm test`: unit tests\n- `npm run test:e2e`: end-to-end tests\n',
});
rates("Pest's architecture tests", '4.1', 4, {
  'composer.json': '{ "name": "acme/till", "require-dev": { "pestphp/pest": "^3" } }',
  'src/Till.php': '<?php\nclass Till { public $rate = 2; }\n',
  'tests/ArchTest.php': "<?php\narch('strict')\n    ->expect('Acme')\n    ->toUseStrictTypes();\n",
  ...workflow(['vendor/bin/pest', 'vendor/bin/phpstan', 'composer audit']),
});

const suite = (name) => ({
  [`tests/${name}/${name}.csproj`]: '<Project Sdk="Microsoft.NET.Sdk"></Project>\n',
  [`tests/${name}/SumTests.cs`]: 'class SumTests {\n  [Fact]\n  void Adds() { Assert.Equal(2, Till.Sum(1, 1)); }\n}\n',
});
const ONE_SUITE = { ...suite('Core.Tests'), 'AGENTS.md': 'Run `dotnet test tests/Core.Tests`.\n' };
rates('one test project of two', '3.2', 3, { ...ONE_SUITE, ...suite('Web.Tests') });
rates('the only test project', '3.2', 2, ONE_SUITE);

const RISKS = 'Never edit `src/tax.js`.\n\nDo not import `src/round.js` from tests.\n\n';
rates('a size of change is no kind', '1.3', 3, guide(`${RISKS}For larger changes, run \`npm test\`.`));
rates('every part is no area', '1.3', 3, guide(`${RISKS}When code, styles or texts change, run \`npm test\`.`));
rates('the command comes first', '1.3', 4, guide(`${RISKS}Run \`npm test\` to verify tax changes.`));
rates('a legend of versions', '1.3', 2, guide('- `v3.0.0`: breaking changes\n- Avoid `any`, and use `unknown`.'));

const feature = (name) => ({
  [`src/${name}/${name}.module.ts`]: 'export const x = 1;\n',
  [`src/${name}/dto/input.ts`]: 'export const y = 1;\n',
});
rates('modules go by their classes', '1.2', 3, {
  ...scripts({}),
  ...feature('tax'),
  ...feature('basket'),
  ...feature('receipt'),
  'AGENTS.md': '## Modules\n\n- `TaxModule`: rates\n- `BasketModule`: sums of lines\n- `ReceiptModule`: printing\n',
});
rates('a list of scripts is no map', '1.2', 1, {
  ...TIDY,
  ...Object.fromEntries(['up', 'down', 'logs'].map((name) => [`bin/${name}`, `#!/bin/sh\ndocker compose ${name}\n`])),
  'AGENTS.md': '- `bin/up`: starts it\n- `bin/down`: stops it\n- `bin/logs`: shows its output\n',
});

rates('packaging lints on its way', '3.3', 2, {
  'go.mod': 'module acme/till\n\ngo 1.22\n',
  'till.go': 'package till\n\nfunc Rate() int { return 2 }\n',
  'till_test.go': 'package till\n\nfunc TestRate(t *testing.T) {\n\tif Rate() != 2 {\n\t\tt.Fail()\n\t}\n}\n',
  Makefile: 'test:\n\tgo test ./...\nlint:\n\tgo vet ./...\nwheel: lint\n\tgo build -o python/till\n',
  'AGENTS.md': 'Run the Go tests with `make test`.\n\n```sh\n# Build the Python package\nmake wheel\n```\n',
});
rates('pictures repair nothing', '4.3', 2, {
  ...TIDY,
  'scripts/generate-screenshots.sh': '#!/bin/sh\nnode src/basket.js > shot.png\n',
});
rates('merged data', '5.2', 3, guide('The build sums each block of lines, and then the till merges the totals.'));
rates('failing checks block a merge', '5.2', 4, guide('A failing check blocks the merge.'));
rates('a skill that reviewers consult', '5.2', 3, skill('tax-design', 'Use when planning or reviewing a tax PR.'));
rates('a skill for reviews', '5.2', 4, skill('code-review', 'Use when reviewing a PR.'));
rates('rules for requests', '5.2', 2, { 'AGENTS.md': '## Pull requests\n\nEach PR says what it changes, and why.\n' });
rates('release notes among the documents', '5.3', 2, {
  ...TIDY,
  'docs/releasing.md': '# Releasing\n\n```sh\ngh release create v1 till.zip --notes-file docs/notes.md\n```\n',
});

test.run();
