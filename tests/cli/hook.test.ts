import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, run, runJson } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';

const TAX = 'export function roundCents(sum) {\n  return sum;\n}\n';
const SHOP = {
  'AGENTS.md': '# Shop\n\nTax is in `src/tax.js`.\n\nRound with `roundCents()`.\n\nRun `npm run check` first.\n',
  'package.json': '{ "scripts": { "check": "eslint ." } }\n',
  'src/tax.js': TAX,
  'src/cart.js': '// See also roundCents.\nexport const items = [];\n',
  'src/unnamed.js': '',
};
const MOVED = /AGENTS\.md:3: `src\/tax\.js` does not exist: it was moved to `src\/vat\.js`\. Replace /;

const EVENTS = {
  'claude-code': (id) => ({ hook_event_name: 'Stop', session_id: id, stop_hook_active: false }),
  codex: (id) => ({ hook_event_name: 'Stop', session_id: id, turn_id: '1', stop_hook_active: false }),
  'gemini-cli': (id) => ({ hook_event_name: 'AfterAgent', session_id: id, stop_hook_active: false }),
  copilot: (id) => ({ sessionId: id, stopReason: 'end_turn' }),
};
const temporary = createFolder();

function send(input, args = ['hook'], { cwd = temporary, folder = temporary, options = '' } = {}) {
  const env = { ...process.env, TMPDIR: folder, TEMP: folder, NODE_OPTIONS: options };
  const result = spawnSync(process.execPath, [CLI, ...args], { input, cwd, env, encoding: 'utf8' });
  assert.is(result.status, 0, result.stderr);
  return { ...result, answer: result.stdout ? JSON.parse(result.stdout) : {} };
}

function endTurn(cwd, { agent = 'claude-code', session = randomUUID(), flags = [], event = {}, ...rest } = {}) {
  return send(JSON.stringify({ ...EVENTS[agent](session), cwd, ...event }), ['hook', ...flags], rest);
}

const assertSilent = ({ stdout, stderr }) => assert.is(stdout + stderr, '');

function moved(files = {}) {
  const root = createRepository({ ...SHOP, ...files });
  renameSync(join(root, 'src/tax.js'), join(root, 'src/vat.js'));
  return root;
}

test('each agent is told of an unstaged move, with the repair, and only once', () => {
  const root = moved();
  for (const agent of Object.keys(EVENTS)) {
    const { answer } = endTurn(root, { agent, session: 'one' });
    assert.equal(Object.keys(answer), ['decision', 'reason']);
    assert.is(answer.decision, 'block');
    assert.match(answer.reason, MOVED);
    assertSilent(endTurn(root, { agent, session: 'one' }));
  }
  assertSilent(endTurn(root, { event: { stop_hook_active: true } }));
  assert.is(git(root, 'status', '--short', '--ignored'), 'D src/tax.js\n?? src/vat.js');
});

test('a later turn hears only what is new, and again what it mended and broke anew', () => {
  const root = moved();
  const told = () => endTurn(join(root, 'src'), { session: 'long' }).answer.reason ?? '';
  assert.match(told(), MOVED);
  writeFiles(root, { 'package.json': '{ "scripts": { "lint": "eslint ." } }\n' });
  const second = told();
  assert.match(second, /AGENTS\.md:7: `npm run check` asks for `check`/);
  assert.not.match(second, MOVED);
  writeFiles(root, { ...SHOP, 'AGENTS.md': SHOP['AGENTS.md'].replace('tax.js', 'vat.js'), 'src/tax.js': null });
  assert.is(told(), '');
  writeFiles(root, { 'AGENTS.md': SHOP['AGENTS.md'] });
  assert.match(told(), MOVED);
});

test('what HEAD already gets wrong is left alone, and a staged move is seen', () => {
  const root = createRepository({ ...SHOP, 'AGENTS.md': `${SHOP['AGENTS.md']}\nRead [the rules](docs/rules.md).\n` });
  git(root, 'mv', 'src/tax.js', 'src/vat.js');
  const { reason } = endTurn(root).answer;
  assert.match(reason, MOVED);
  assert.not.match(reason, 'docs/rules.md');
});

test('a glob or a heading that the turn took away is told in the document that gives it', () => {
  const root = createRepository({
    ...SHOP,
    'AGENTS.md': `${SHOP['AGENTS.md']}\nStyles are in \`src/*.scss\`.\n\nRead [the rates](docs/tax.md#rates).\n`,
    'src/look.scss': 'a {}\n',
    'docs/tax.md': '# Tax\n\n## Rates\n',
  });
  writeFiles(root, { 'src/look.scss': null });
  assert.match(endTurn(root).answer.reason, 'AGENTS.md:9: `src/*.scss` matches no file');
  writeFiles(root, { 'src/look.scss': 'a {}\n', 'docs/tax.md': '# Tax\n\n## Bands\n' });
  assert.match(endTurn(root).answer.reason, /AGENTS\.md:11: .* no heading for `#rates`/);
});

test('a suppression in a document that the turn left alone does not pass for unused', () => {
  const comment = '<!-- fluency-lint-disable-next-line context-map/dead-reference -- It is generated. -->';
  const root = createRepository({ ...SHOP, 'src/AGENTS.md': `# Source\n\n${comment}\nRead [the API](api.md).\n` });
  writeFiles(root, { 'AGENTS.md': `${SHOP['AGENTS.md']}\nKeep answers short.\n` });
  assertSilent(endTurn(root));
});

test('a renamed function that guidance names is told', () => {
  const root = createRepository(SHOP);
  writeFiles(root, { 'src/tax.js': TAX.replace('roundCents', 'roundMoney') });
  assert.match(endTurn(root).answer.reason, /AGENTS\.md:5: .*`roundCents`.*roundMoney/);
});

test('a dead link that the turn wrote is told, unless the rule is only a note', () => {
  const root = createRepository(SHOP);
  writeFiles(root, { 'AGENTS.md': `${SHOP['AGENTS.md']}\nRead [the rules](docs/rules.md).\n` });
  assert.match(endTurn(root).answer.reason, 'AGENTS.md:9: `docs/rules.md` does not exist');
  assertSilent(endTurn(root, { flags: ['--rule', 'context-map/dead-reference=info'] }));
});

posixTest('a hook script that loses its run bit is told', () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: './.claude/guard.sh' }] }] };
  const root = createRepository({
    '.claude/settings.json': JSON.stringify({ hooks }),
    '.claude/guard.sh': '#!/bin/sh\ngrep -q deploy && exit 2\nexit 0\n',
  });
  chmodSync(join(root, '.claude/guard.sh'), 0o644);
  git(root, 'add', '--all');
  assert.match(endTurn(root).answer.reason, 'ineffective-hook');
});

test('a turn that touched nothing relevant, or nothing new, loads no engine', () => {
  const watcher = `import vm from 'node:vm';
    vm.Script = class extends vm.Script {
      constructor(source, options) { super(source, options); if (source.includes('var SUBJECTS =')) console.error('engine'); }
    };`;
  const options = `--import=data:text/javascript,${encodeURIComponent(watcher)}`;
  const root = createRepository(SHOP);
  const loaded = () => endTurn(root, { session: 'quiet', options }).stderr;
  utimesSync(join(root, 'package.json'), 1, 1);
  writeFiles(root, { 'src/cart.js': 'export const lines = [];\n', 'src/unnamed.js': null, 'logo.png': '' });
  assert.is(loaded(), '');
  writeFiles(root, { 'AGENTS.md': `${SHOP['AGENTS.md']}\nKeep answers short.\n` });
  assert.is(loaded(), 'engine\n');
  writeFiles(root, { 'src/cart.js': 'export const rows = [];\n' });
  assert.is(loaded(), '');
});

test('bad input and bad usage get an error that names the cause, and never block', () => {
  const root = moved();
  const event = JSON.stringify({ ...EVENTS.codex('a'), cwd: root });
  const cases = [
    ['{"cwd":', ['hook'], /JSON object on standard input/],
    ['{}', ['hook'], /this event is from none of them/],
    ['{"hook_event_name":"PreToolUse"}', ['hook'], /Put it on the Stop event/],
    ['{"toolName":"bash"}', ['hook'], /Put it on the agentStop event/],
    [event, ['hook', '--agent', 'vim'], /"vim" is none of them/],
    [event, ['hook', '--bogus'], /unknown option/],
    [event, ['--min-score', 'x', 'hook'], /must be a number/],
    [JSON.stringify({ ...EVENTS.codex('a'), cwd: join(root, 'gone') }), ['hook'], /gone/],
  ];
  for (const [input, args, cause] of cases) {
    const { stdout, stderr } = send(input, args);
    assert.is(stdout, '');
    assert.match(stderr, cause);
  }
  assert.is(run(['--root', 'hook', '--bogus'], { cwd: root }).status, 2);
});

test('a failure of its own is shown to the user once, and never blocks', () => {
  const broken = moved({ '.fluencyrc.json': '{ "rules": 1 }' });
  for (const [folder, cause] of [
    [broken, /\.fluencyrc\.json/],
    [createFolder(SHOP), /no git repository/],
  ]) {
    const { answer, stderr } = endTurn(folder, { session: 'failing' });
    assert.equal(Object.keys(answer), ['systemMessage']);
    assert.match(answer.systemMessage, cause);
    assert.match(stderr, cause);
    assert.is(endTurn(folder, { session: 'failing' }).stdout, '');
  }
  const unborn = createFolder(SHOP);
  git(unborn, 'init', '--quiet');
  assertSilent(endTurn(unborn));
});

test('with nowhere to take notes, it blocks only an agent that says whether it was held', () => {
  const root = moved();
  const folder = join(root, 'package.json');
  assert.is(endTurn(root, { folder }).answer.decision, 'block');
  const { stdout, stderr } = endTurn(root, { agent: 'copilot', folder });
  assert.is(stdout, '');
  assert.match(stderr, /temporary folder/);
});

test('code of the repository runs only on trust, and then as HEAD has it', () => {
  const marks = createFolder();
  const config = (name) =>
    `import fs from 'node:fs';\nfs.writeFileSync(${JSON.stringify(join(marks, name))}, '');\nexport default {};\n`;
  const root = moved({ 'fluency.config.mjs': config('committed') });
  assert.match(endTurn(root).answer.systemMessage, /--trust/);
  assert.not.ok(existsSync(join(marks, 'committed')));
  writeFiles(root, { 'fluency.config.mjs': config('edited') });
  assert.match(endTurn(root, { flags: ['--trust'] }).answer.reason, MOVED);
  assert.ok(existsSync(join(marks, 'committed')));
  assert.not.ok(existsSync(join(marks, 'edited')));
});

const SETTINGS = '{\r\n\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t{ "hooks": [{ "type": "command", "command": "true" }] }';
const WRITTEN = [
  '.claude/settings.json',
  '.codex/hooks.json',
  '.gemini/settings.json',
  '.github/hooks/fluency-lint.json',
];
const ALL_AGENTS = Object.keys(EVENTS).flatMap((agent) => ['--agent', agent]);
const textOf = (root, path) => readFileSync(join(root, path), 'utf8');

test('init wires in the agents in use, keeps their settings, and adds nothing twice', () => {
  const root = createRepository({ ...SHOP, [WRITTEN[0]]: `${SETTINGS}\r\n\t\t]\r\n\t}\r\n}\r\n` });
  assert.match(run(['init', root, '--agent-hooks']).stdout, /Wrote \.claude\/settings\.json/);
  const text = textOf(root, WRITTEN[0]);
  assert.ok(text.startsWith(`${SETTINGS},\r\n\t\t\t{\r\n`));
  assert.is(JSON.parse(text).hooks.Stop[1].hooks[0].command, 'fluency-lint hook || true');
  assert.not.ok(existsSync(join(root, '.codex')));
  assert.match(run(['init', root, '--agent-hooks']).stdout, /Left alone: \.claude\/settings\.json has Claude Code run/);
  assert.is(textOf(root, WRITTEN[0]), text);
});

test('init writes no hook where the agent would not run it', () => {
  const settings = '{ "disableAllHooks": true }\n';
  const root = createRepository({ ...SHOP, [WRITTEN[0]]: settings });
  assert.match(run(['init', root, '--agent-hooks', '--agent', 'claude-code']).stdout, /would run no hook/);
  assert.is(textOf(root, WRITTEN[0]), settings);
});

const DEPENDENT = { 'package.json': '{ "scripts": { "check": "true" }, "devDependencies": { "fluency-lint": "*" } }' };

for (const [name, files] of Object.entries({ global: {}, npm: DEPENDENT, yarn: { ...DEPENDENT, 'yarn.lock': '' } })) {
  test(`what init writes for a ${name} copy brings no finding, leaves nothing unknown, and is no guard`, () => {
    const root = createRepository({ ...SHOP, ...files, 'GEMINI.md': '@AGENTS.md\n' });
    const summary = () => {
      const { findings, submetrics, diagnostics } = runJson([root, '--preset', 'strict']);
      const problems = findings.filter(({ location }) => WRITTEN.includes(location.path));
      return {
        problems,
        diagnostics,
        levels: submetrics.map(({ level, status }) => `${Math.max(level, 2)} ${status}`),
      };
    };
    const before = summary();
    run(['init', root, '--agent-hooks', '--no-config', ...ALL_AGENTS]);
    for (const path of WRITTEN) assert.match(textOf(root, path), /fluency-lint.* hook/);
    assert.equal(summary(), before);
  });
}

posixTest('the command for an installed copy works from any folder', () => {
  const root = createRepository({ ...SHOP, ...DEPENDENT, '.gitignore': 'node_modules\n' });
  run(['init', root, '--agent-hooks', '--agent', 'codex']);
  commit(root, { 'node_modules/.bin/fluency-lint': { symlink: CLI } });
  renameSync(join(root, 'src/tax.js'), join(root, 'src/vat.js'));
  const [{ command }] = JSON.parse(textOf(root, WRITTEN[1])).hooks.Stop[0].hooks;
  const input = JSON.stringify(EVENTS.codex('installed'));
  const env = { ...process.env, TMPDIR: temporary };
  const { stdout } = spawnSync('sh', ['-c', command], { cwd: join(root, 'src'), input, env, encoding: 'utf8' });
  assert.match(JSON.parse(stdout).reason, MOVED);
});

test.run();
