import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';

/** The role of the first path, in a repository that also holds the others. */
const CASES = [
  ['template', 'templates/react/package.json'],
  ['template', 'src/templates/index.ts', 'src/templates/react/package.json'],
  ['template', 'app/templates/page.html'],
  ['project', 'packages/templates/package.json'],
  ['project', 'internal/template/parse.go'],
  ['project', 'shop/demo/views.py', 'shop/__init__.py'],
  ['project', 'demo/pom.xml', 'README.md'],
  ['example', 'demo/package.json', 'package.json'],
  ['project', 'src/main/java/com/example/App.java'],
  ['project', 'src/snapshots/mod.rs'],
  ['fixture', 'src/snapshots/a.snap'],
  ['fixture', 'tests/projects/tiny/Makefile', 'tests/projects/tiny/go.mod'],
  ['fixture', 'src/it/simple/pom.xml'],
  ['tests', 'tests/integration/go.mod'],
  ['tests', 'spec/order_spec.rb'],
  ['docs', 'specs/orders.md'],
  ['project', 'pkg/spec/types.go', 'pkg/spec/types_test.go'],
  ['vendored', 'deps/lua/lua.c', 'deps/lua/COPYING'],
  ['vendored', 'web/pager-0123456789abcdef0123456789abcdef01234567/pager.js'],
  ['project', 'ext/json/json.c'],
];

for (const [role, ...paths] of CASES) {
  test(`${paths.join(' beside ')} has the role ${role}`, async () => {
    const { files } = await factsOf(Object.fromEntries(paths.map((path) => [path, 'text'])));
    assert.is(files.roleOf(paths[0]), role);
  });
}

test.run();
