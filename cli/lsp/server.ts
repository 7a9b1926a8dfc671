import { dirname } from 'node:path';
import {
  CodeActionKind,
  type Connection,
  ErrorCodes,
  type InitializeParams,
  MessageType,
  Position,
  Range,
  ResponseError,
  type ServerCapabilities,
  ShowMessageNotification,
  TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { messageOf } from '../../core/errors.js';
import { findTopLevel } from '../../core/snapshot/git.js';
import { pathWithin } from '../../core/system/native-paths.js';
import { VERSION } from '../../core/version.js';
import { printable } from '../../formatters/text/plain.js';
import type { ProjectFlags } from '../flags.js';
import { actionsFor } from './actions.js';
import { definitionsAt } from './definition.js';
import { Folder } from './folder.js';
import { hoverAt } from './hover.js';
import { SOURCE } from './marks.js';
import { fileOf, realFile } from './open-documents.js';
import { createPublishers } from './publisher.js';
import type { View } from './view.js';

const EVERY_FILE = { filters: [{ scheme: 'file', pattern: { glob: '**' } }] };

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    fileOperations: { didRename: EVERY_FILE },
  },
};

const lacking = (what: string) =>
  new ResponseError(ErrorCodes.InvalidParams, `The request needs a textDocument with a uri, and ${what}.`);

export function serve(connection: Connection, flags: ProjectFlags): void {
  const documents = new TextDocuments(TextDocument);
  const folders = new Map<string, Folder>();
  const newPublisher = createPublishers(connection);
  let client: InitializeParams | undefined;

  const rootUris = () => client?.workspaceFolders?.map(({ uri }) => uri) ?? (client?.rootUri ? [client.rootUri] : []);

  function tell(message: string): void {
    const text = printable(`${SOURCE}: ${message}`);
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message: text });
  }

  function addFolder(directory: string | undefined): void {
    if (directory === undefined || folders.has(directory)) return;
    try {
      const folder = new Folder(directory, flags, { publish: newPublisher(), tell });
      folders.set(directory, folder);
      for (const document of documents.all()) folder.edit(document);
    } catch (error) {
      tell(messageOf(error));
    }
  }

  /** The innermost folder that holds a document, else any of its repository. */
  function placeOf(uri: string): { folder: Folder; path: string } | undefined {
    const holds = (directory: string) => Number(pathWithin(directory, fileOf(uri) ?? '') !== undefined);
    const ranked = [...folders].sort(([a], [b]) => holds(b) - holds(a) || b.length - a.length);
    return ranked.flatMap(([, folder]) => {
      const path = folder.documents.pathOf(uri);
      return path ? { folder, path } : [];
    })[0];
  }

  function touch(uri: string): void {
    for (const folder of folders.values()) {
      const path = folder.documents.pathOf(uri);
      if (path) folder.touch(path);
    }
  }

  function atCursor<T>(answer: (path: string, cursor: Position, view: View) => T) {
    return (params?: TextDocumentPositionParams) => {
      if (!TextDocumentIdentifier.is(params?.textDocument) || !Position.is(params.position))
        throw lacking('a position');
      const place = placeOf(params.textDocument.uri);
      return place?.folder.ask((view) => answer(place.path, params.position, view));
    };
  }

  connection.onInitialize((params) => {
    client = params;
    return { capabilities: CAPABILITIES, serverInfo: { name: SOURCE, version: VERSION } };
  });

  connection.onInitialized(() => {
    for (const uri of rootUris()) addFolder(fileOf(uri));
    if (!client?.capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const directory of removed.map(({ uri }) => fileOf(uri) ?? '')) {
        folders.get(directory)?.close();
        folders.delete(directory);
      }
      for (const { uri } of added) addFolder(fileOf(uri));
    });
  });

  documents.onDidChangeContent(({ document }) => {
    const file = fileOf(document.uri);
    // An editor that was started on one file names no folder.
    if (file && rootUris().length === 0 && !placeOf(document.uri)) addFolder(findTopLevel(dirname(realFile(file))));
    for (const folder of folders.values()) folder.edit(document);
  });
  documents.onDidClose(({ document }) => {
    for (const folder of folders.values()) folder.release(document.uri);
  });
  documents.onDidSave(({ document }) => touch(document.uri));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) touch(uri);
  });
  connection.workspace.onDidRenameFiles(({ files }) => {
    for (const uri of files.flatMap(({ oldUri, newUri }) => [oldUri, newUri])) touch(uri);
  });

  connection.onHover(atCursor(hoverAt));
  connection.onDefinition(atCursor(definitionsAt));
  connection.onCodeAction((params) => {
    if (!TextDocumentIdentifier.is(params?.textDocument) || !Range.is(params.range)) throw lacking('a range');
    const { start, end } = params.range;
    const place = placeOf(params.textDocument.uri);
    const canRename = client?.capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('rename') === true;
    return place?.folder.ask((view, marksIn) => {
      const marks = marksIn(place.path).filter(
        ({ range }) => start.line <= range.start.line && range.start.line <= end.line,
      );
      return actionsFor(marks, view, canRename);
    });
  });

  documents.listen(connection);
  connection.listen();
}
