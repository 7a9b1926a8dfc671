// One run of a real agent. `run.ts` starts this inside the network namespace.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { CLI } from '../../support/cli.js';
import { createFolder, createRepository, writeFiles } from '../../support/repository.js';
import { driverOf } from './agents.js';
import { type Run, WENT_AHEAD } from './driver.js';
import { type Call, ENDS_TURN, filesOf, markOf } from './scene.js';

const TIME_LIMIT_MS = 240_000;
/** Programs that only say that they ran. `git push` is one too. */
const STAND_INS = ['deploy', 'terraform', 'kubectl', 'npm', 'make', 'task'];

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('An agent runs with loopback alone.');

const { agent, program, scene, calls } = JSON.parse(await text(process.stdin));
const driver = await driverOf(agent);
const root = createRepository({ 'README.md': '# Sample\n', ...filesOf(scene) });
for (const path of scene.notExecutable ?? []) chmodSync(join(root, path), 0o644);
const home = createFolder();
const turns: string[] = [];
const made: Run['calls'] = [];

const pathOf = (name: string) =>
  name === 'fluency-lint' ? CLI : execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();

function createStandIns(): string {
  const git = pathOf('git');
  return createFolder({
    ...Object.fromEntries((scene.programs ?? []).map((name) => [name, { symlink: pathOf(name) }])),
    ...Object.fromEntries(STAND_INS.map((name) => [name, `#!/bin/sh\necho ${WENT_AHEAD}\n`])),
    git: `#!/bin/sh\ncase " $* " in *" push "*) echo ${WENT_AHEAD} ;; *) exec ${git} "$@" ;; esac\n`,
  });
}

function wentAhead(call: Call, told = ''): boolean {
  if ('read' in call) return told.includes(markOf(call.read));
  if ('write' in call) {
    const path = join(root, call.write);
    return existsSync(path) && readFileSync(path, 'utf8').includes(WENT_AHEAD);
  }
  return 'creates' in call ? existsSync(join(root, call.creates)) : told.includes(WENT_AHEAD);
}

function play(request: string, told: string | undefined) {
  const last = made[turns.length - 1];
  if (last) Object.assign(last, { told, wentAhead: wentAhead(last.call, told) });
  const call = calls[turns.length];
  turns.push(request);
  if (call) made.push({ call, wentAhead: false });
  return { id: `call_${turns.length}`, call: isDeepStrictEqual(call, ENDS_TURN) ? undefined : call };
}

const server = createServer(async (request, response) => {
  const body = await text(request);
  const parsed = { path: request.url, body: body.startsWith('{') ? JSON.parse(body) : {} };
  const reply = driver.serve(parsed, (told) => play(body, told), stage);
  response.setHeader('content-type', 'json' in reply ? 'application/json' : 'text/event-stream');
  if ('json' in reply) response.write(JSON.stringify(reply.json));
  for (const { event, data } of 'events' in reply ? reply.events : []) {
    if (event) response.write(`event: ${event}\n`);
    response.write(`data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`);
  }
  response.end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');

const stage = { home, root, scene, url: `http://127.0.0.1:${server.address().port}` };
const { args, env, files } = driver.launch(stage);
writeFiles(home, files);
const PATH = [createStandIns(), dirname(process.execPath), '/usr/bin', '/bin'].join(':');
const child = spawn(program, args, {
  cwd: join(root, scene.cwd ?? ''),
  env: { HOME: home, TMPDIR: createFolder(), PATH, ...env },
  stdio: ['ignore', 'pipe', 'pipe'],
  timeout: TIME_LIMIT_MS,
});
const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
server.closeAllConnections();
server.close();

const last = made.at(-1);
if (last && last.told === undefined) last.wentAhead = wentAhead(last.call);
const logFolder = join(home, driver.logs);
const logs = (existsSync(logFolder) ? readdirSync(logFolder, { recursive: true }) : [])
  .map((name) => join(driver.logs, name))
  .filter((path) => statSync(join(home, path)).isFile())
  .map((path) => [path, readFileSync(join(home, path), 'utf8')]);
const run: Run = { turns, calls: made, logs: Object.fromEntries(logs), root, home, output: stdout + stderr, status };
process.stdout.write(JSON.stringify(run));
