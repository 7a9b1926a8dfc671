import type { Connection, Diagnostic, PublishDiagnosticsParams } from 'vscode-languageserver';
import { uniqueBy } from '../../core/collections.js';

export type Publish = (files: readonly PublishDiagnosticsParams[]) => void;

/**
 * Gives each workspace folder a way to state all its diagnostics. A file that it stops naming is cleared, and one that
 * two folders share gets those of both. An open document is always told, and another only of a change.
 */
export function createPublishers(connection: Connection): () => Publish {
  const stated = new Set<Map<string, Diagnostic[]>>();
  const sent = new Map<string, string>();

  function send(uri: string, version?: number): void {
    const all = [...stated].flatMap((byUri) => byUri.get(uri) ?? []);
    const diagnostics = uniqueBy(all, (diagnostic) => JSON.stringify(diagnostic));
    const content = JSON.stringify(diagnostics);
    if (version === undefined && content === (sent.get(uri) ?? '[]')) return;
    sent.set(uri, content);
    void connection.sendDiagnostics({ uri, version, diagnostics });
  }

  return () => {
    const own = new Map<string, Diagnostic[]>();
    stated.add(own);
    return (files) => {
      const earlier = [...own.keys()];
      own.clear();
      for (const { uri, diagnostics } of files) own.set(uri, diagnostics);
      for (const uri of earlier) if (!own.has(uri)) send(uri);
      for (const { uri, version } of files) send(uri, version);
    };
  };
}
