// Tasks that are reached under another name, or through another file.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';
import { lines, runnerTests } from './support.js';

const runner = runnerTests(test);
const commandsOf = async (files) => (await factsOf(files)).graph.tasks.map(({ command }) => command);

runner(
  'mage aliases',
  {
    'magefile.go': lines(
      'var Aliases = map[string]interface{}{',
      '\t"lint":     Check.Vet,',
      '\t"Lint:All": Check.Vet,',
      '}',
      'func (Check) Vet() error { return sh.Run("go", "vet") }',
    ),
  },
  { 'mage lint': ['go vet'], 'mage lint:all': ['go vet'], 'mage check:vet': ['go vet'] },
);

const PARTS = { 'mk/common.mk': 'GO = go\n', 'mk/go.mk': lines('vet:', '\t$(GO) vet') };
const forwarding = (rule) => ({
  ...PARTS,
  Makefile: lines('_run:', '\t@$(MAKE) \\', '\t\t-f mk/common.mk \\', '\t\t-f mk/go.mk $(MAKECMDGOALS)', rule),
});
const EVERY_GOAL = '$(if $(MAKECMDGOALS),$(MAKECMDGOALS): %: _run)';

runner('several makefiles', PARTS, { 'make -f mk/common.mk -f mk/go.mk vet': ['go vet'] });
runner('every goal handed on, if there is one', forwarding(EVERY_GOAL), { 'make vet': ['go vet'] });
runner('every goal handed on', forwarding('$(MAKECMDGOALS): _run'), { 'make vet': ['go vet'] });

test('the targets that goals are handed to are tasks', async () => {
  assert.ok((await commandsOf(forwarding(EVERY_GOAL))).includes('make vet'));
  assert.not.ok((await commandsOf(forwarding(''))).includes('make vet'));
});

test('the start of a computed name is no Gradle task', async () => {
  const script = lines('tasks.register<Test>("jvm" + kind)', 'tasks.register("run$kind")', 'tasks.register("docs")');
  assert.equal(await commandsOf({ 'build.gradle.kts': script }), ['gradle docs']);
});

test.run();
