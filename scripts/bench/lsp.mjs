// From an edit to its diagnostics, as an editor sees it. Nothing is written to the repository.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { median } from './measure.mjs';

const GUIDES = ['AGENTS.md', 'CLAUDE.md'];
const TYPED = 'quarterly-ledger-review';
const TICK = 10;

/** Milliseconds that a process and its finished children have computed for. Only Linux tells. */
function cpuOf(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((total, ticks) => total + Number(ticks) * TICK, 0);
}

export async function typeInGuidance(cli, repository) {
  const file = GUIDES.map((name) => join(repository, name)).find(existsSync);
  if (!file) throw new Error(`${repository} has no ${GUIDES.join(' or ')} to type in.`);
  const [uri, saved] = [pathToFileURL(file).href, readFileSync(file, 'utf8')];
  const server = spawn(process.execPath, [cli, 'lsp', '--no-config'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  let onPublished = () => {};
  connection.onNotification('textDocument/publishDiagnostics', (params) => params.uri === uri && onPublished(params));
  connection.listen();

  async function untilDiagnostics(act, isExpected = () => true) {
    const [start, cpu] = [performance.now(), cpuOf(server.pid)];
    const published = await new Promise((resolve) => {
      onPublished = resolve;
      act();
    });
    if (!isExpected(published)) throw new Error(`The diagnostics do not answer the edit: ${JSON.stringify(published)}`);
    return { time: performance.now() - start, cpu: cpuOf(server.pid) - cpu };
  }

  try {
    await connection.sendRequest('initialize', { rootUri: pathToFileURL(repository).href, capabilities: {} });
    connection.sendNotification('initialized', {});
    const first = await untilDiagnostics(open);
    const whole = await untilDiagnostics(() => {});
    // A request waits for the search of the history that follows the first whole scan.
    await connection.sendRequest('textDocument/hover', { textDocument: { uri }, position: { line: 0, character: 0 } });
    const edits = [];
    for (let length = 2; length <= TYPED.length; length++) {
      await sleep(50);
      const path = TYPED.slice(0, length);
      const namesIt = ({ diagnostics }) => diagnostics.some(({ message }) => message.includes(`${path}.md`));
      edits.push(await untilDiagnostics(() => type(length, `Read [the notes](crates/${path}.md).`), namesIt));
    }
    const summary = (pick) => ({ time: pick(edits.map(({ time }) => time)), cpu: pick(edits.map(({ cpu }) => cpu)) });
    return [
      ['Start, to the diagnostics of every rule', { time: first.time + whole.time, cpu: first.cpu + whole.cpu }],
      ['An edit to its diagnostics, median', summary(median)],
      ['An edit to its diagnostics, slowest', summary((values) => Math.max(...values))],
      ['Then a pause, to those of every rule', await untilDiagnostics(() => {})],
    ];
  } finally {
    connection.dispose();
    server.kill();
  }

  function open() {
    const textDocument = { uri, languageId: 'markdown', version: 1, text: saved };
    connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  function type(version, line) {
    const contentChanges = [{ text: `${saved}\n${line}\n` }];
    connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
  }
}
