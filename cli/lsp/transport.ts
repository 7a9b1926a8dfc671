import {
  ErrorCodes,
  type MessageReader,
  type MessageWriter,
  type ResponseMessage,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';

/** Standard input and output. The library would pass over a message that it cannot read in silence. */
export function openTransport(): [MessageReader, MessageWriter] {
  const reader = new StreamMessageReader(process.stdin);
  const writer = new StreamMessageWriter(process.stdout);
  reader.onError(({ message }) => {
    const error = { code: ErrorCodes.ParseError, message: `The message could not be read: ${message}` };
    const response: ResponseMessage = { jsonrpc: '2.0', id: null, error };
    void writer.write(response);
  });
  // The editor is gone, and the watchers would keep the process alive.
  reader.onClose(() => process.exit());
  return [reader, writer];
}
