const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { commands, workspace } = require('vscode');
const { LanguageClient, TransportKind } = require('vscode-languageclient/node');

const INSTALLED = 'node_modules/fluency-lint/dist/cli.js';
const BUNDLED = 'dist/server/dist/cli.js';

let client;

/**
 * The project's own copy gives the results of its CI. It may run the project's configuration, so it does not serve a
 * workspace that holds other projects too.
 */
function serverOf(context) {
  const [folder, ...others] = workspace.workspaceFolders ?? [];
  const installed = folder && others.length === 0 && join(folder.uri.fsPath, INSTALLED);
  return installed && existsSync(installed) ? installed : context.asAbsolutePath(BUNDLED);
}

function start(context) {
  const args = ['lsp', ...workspace.getConfiguration('fluencyLint').get('arguments', [])];
  const server = { module: serverOf(context), args, transport: TransportKind.stdio };
  client = new LanguageClient('fluencyLint', 'fluency-lint', server, { documentSelector: [{ scheme: 'file' }] });
  return client.start();
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

function activate(context) {
  const restart = () => deactivate().then(() => start(context));
  context.subscriptions.push(
    commands.registerCommand('fluencyLint.restart', restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('fluencyLint') && restart()),
  );
  return start(context);
}

module.exports = { activate, deactivate };
