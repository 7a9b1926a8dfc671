import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { disablingEdits } from '../../../cli/lsp/disabling.js';

const COMMENT = '# fluency-lint-disable-next-line a/b -- \n';

function disabled(path, text, index) {
  const edits = disablingEdits(path, text.split('\n'), index, 'a/b');
  return edits.length > 0 ? TextDocument.applyEdits(TextDocument.create(path, '', 1, text), edits) : undefined;
}

test('a comment takes the form and the place that the file allows', () => {
  assert.is(disabled('ci.yml', 'steps:\n  - run: make\n', 1), `steps:\n  ${COMMENT}  - run: make\n`);
  assert.is(disabled('ci.yml', 'run: |\n  cd a\n  make\n', 2), `run: |\n  cd a\n  ${COMMENT}  make\n`);
  assert.is(disabled('Makefile', 'a:\n\tmake\n', 1), `a:\n${COMMENT}\tmake\n`);
  assert.is(disabled('bin/setup', '#!/bin/sh\nmake\n', 1), `#!/bin/sh\n${COMMENT}make\n`);
});

test('none is offered where it would change the meaning, or not be read', () => {
  assert.not.ok(disabled('package.json', '{\n"a": 1\n}', 1));
  assert.not.ok(disabled('ci.yml', 'run: >\n  make\n  check\n', 2));
  assert.not.ok(disabled('setup.sh', 'make \\\n  check\n', 1));
  assert.not.ok(disabled('setup.sh', '#!/bin/sh\n', 0));
  assert.not.ok(disabled('SKILL.md', '---\nname: a\n---\nText\n', 1));
});

test.run();
