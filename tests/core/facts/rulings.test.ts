import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRegistry } from '../../../core/engine/registry.js';
import { createScanner } from '../../../core/engine/scan.js';
import { openMemory } from '../../../core/snapshot/memory.js';
import { BUILT_IN_PLUGINS } from '../../../presets/built-in.js';
import { PLAIN_HOOKS } from '../../agents/claude-code/plain-hooks.js';

const registry = createRegistry(BUILT_IN_PLUGINS);
const guardsOf = (files) => createScanner({ snapshot: openMemory(files), registry }).store.view().facts.guards;
const hooked = (command, files = {}, matcher = 'Bash') => ({
  '.claude/settings.json': JSON.stringify({
    hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] },
  }),
  ...files,
});
const onCommand = (files, command) => guardsOf(files).decide('claude-code', { tool: 'shell', command });
const withScript = (text, command = 'git push') => onCommand(hooked('./guard', { guard: text }), command);

for (const { name, path, text, refused, passed } of PLAIN_HOOKS) {
  test(`reads ${name}`, () => {
    const files = hooked(`./${path}`, { [path]: text });
    assert.is(onCommand(files, refused).decision, 'deny');
    assert.is(onCommand(files, refused).location.path, path);
    assert.is(onCommand(files, passed).decision, 'allow');
  });
}

test('a refusal that rests on another program is unknown, but only for the calls that reach it', () => {
  const text = '#!/bin/sh\ngrep -q "git push" || exit 0\nnpm test || exit 2\n';
  assert.is(withScript(text).decision, 'unknown');
  assert.is(withScript(text, 'git status').decision, 'allow');
});

test('what cannot be known does not matter when every way ends alike', () => {
  const text = '#!/bin/bash\nif [ "$(date +%u)" = 5 ]; then echo Friday >&2; fi\ngrep -q push && exit 2\nexit 0\n';
  assert.equal(withScript(text).location, { path: 'guard', line: 3 });
  assert.is(withScript(text).decision, 'deny');
});

test('a hook in a language that is not traced, or with a helper that is not, is unknown', () => {
  assert.is(withScript('#!/usr/bin/env ruby\nexit 2 if STDIN.read.include?("push")\n').decision, 'unknown');
  assert.is(withScript('#!/usr/bin/env python3\nimport policy\npolicy.check()\n').decision, 'unknown');
});

test('a loop without end, and a pattern that would backtrack for ever, both end', () => {
  assert.is(withScript('#!/bin/sh\nwhile true; do :; done\nexit 2\n').decision, 'unknown');
  assert.is(withScript('#!/bin/sh\nf() { f; }\nf\nexit 2\n').decision, 'unknown');
  assert.is(withScript("#!/bin/sh\ngrep -qE '(a+)+b$' && exit 2\nexit 0\n", 'a'.repeat(200)).decision, 'allow');
});

test('a hook for one of two editing tools settles nothing for a file that exists', () => {
  const guards = guardsOf(hooked('exit 2', { 'a.txt': 'a\n' }, 'Edit'));
  assert.is(guards.decide('claude-code', { tool: 'edit', path: 'a.txt' }).decision, 'unknown');
});

test('the rules of an agent whose matching is not known decide nothing', () => {
  const guards = guardsOf({ '.qoder/settings.json': '{"permissions":{"deny":["Bash(git push *)"]}}' });
  assert.is(guards.decide('qoder', { tool: 'shell', command: 'git push' }).decision, 'unknown');
  assert.is(guards.decide('qoder', { tool: 'read', path: 'a.txt' }).decision, 'allow');
});

test.run();
