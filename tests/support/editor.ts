import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI } from './cli.js';

const PATIENCE = 60_000;
const CAPABILITIES = { workspace: { workspaceEdit: { resourceOperations: ['rename'] } } };

/** A client of the built server, over its standard input and output. */
export async function startEditor(root, flags = [], start = {}) {
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio', ...flags], { stdio: ['pipe', 'pipe', 'ignore'] });
  const exited = new Promise((resolve) => server.on('exit', resolve));
  const connection = createMessageConnection(server.stdout, server.stdin);
  const uriOf = (path) => pathToFileURL(join(root, path)).href;
  const [published, documents, messages, waiting] = [new Map(), new Map(), [], new Set<() => void>()];
  let output = '';
  const wake = () => {
    for (const check of waiting) check();
  };
  server.stdout.on('data', (chunk) => {
    output += chunk;
    wake();
  });
  connection.onNotification('textDocument/publishDiagnostics', (params) => wake(published.set(params.uri, params)));
  connection.onNotification('window/showMessage', ({ message }) => wake(messages.push(message)));
  connection.listen();
  await connection.sendRequest('initialize', { rootUri: uriOf(''), capabilities: CAPABILITIES, ...start });
  await connection.sendNotification('initialized', {});

  const until = (find) =>
    new Promise((resolve, reject) => {
      const giveUp = () =>
        reject(new Error(`It never came. Last: ${JSON.stringify([...published.values(), messages])}`));
      const timer = setTimeout(giveUp, PATIENCE);
      const check = () => {
        const found = find();
        if (!found) return;
        clearTimeout(timer);
        waiting.delete(check);
        resolve(found);
      };
      waiting.add(check);
      check();
    });

  /** Opens the file, or replaces its text. */
  function type(path, text = readFileSync(join(root, path), 'utf8')) {
    const version = (documents.get(path)?.version ?? 0) + 1;
    const textDocument = { uri: uriOf(path), version };
    documents.set(path, TextDocument.create(textDocument.uri, 'markdown', version, text));
    if (version > 1)
      connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    else connection.sendNotification('textDocument/didOpen', { textDocument: { ...textDocument, text } });
  }

  const positionOf = (path, word) => documents.get(path).positionAt(documents.get(path).getText().indexOf(word) + 1);

  return {
    connection,
    uriOf,
    type,
    write: (bytes) => server.stdin.write(bytes),
    printed: (pattern) => until(() => pattern.test(output)),
    told: (pattern) => until(() => messages.find((message) => pattern.test(message))),
    textIn: (path, range) => documents.get(path).getText(range),
    close(path) {
      documents.delete(path);
      connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    /** Waits until the diagnostics of a rule, for the newest text, are so many. */
    diagnostics: (path, ruleId, count = 1) =>
      until(() => {
        const { version, diagnostics } = published.get(uriOf(path)) ?? {};
        const found = diagnostics?.filter(({ code }) => code === ruleId);
        const isNewest = version === undefined || version === documents.get(path)?.version;
        return isNewest && found?.length === count && found;
      }),
    ask: (method, path, word) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path) },
        position: positionOf(path, word),
      }),
    actions: (path, { range }) =>
      connection.sendRequest('textDocument/codeAction', {
        textDocument: { uri: uriOf(path) },
        range,
        context: { diagnostics: [] },
      }),
    applied: (path, { edit }) => TextDocument.applyEdits(documents.get(path), edit.changes[uriOf(path)]),
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      const status = await exited;
      connection.dispose();
      return status;
    },
    hangUp() {
      server.stdin.end();
      return exited;
    },
  };
}
