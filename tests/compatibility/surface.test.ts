import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { VERSIONS } from './stored.js';
import { currentSurface } from './surface.js';

for (const { version, json } of VERSIONS) {
  test(`every rule, option, command, flag and export of ${version} still exists`, async () => {
    const current = await currentSurface();
    for (const [kind, names] of Object.entries(json('surface.json'))) {
      assert.ok(names.length > 0, kind);
      assert.equal(
        names.filter((name) => !current[kind].includes(name)),
        [],
        kind,
      );
    }
  });
}

test.run();
