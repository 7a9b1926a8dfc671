/** A server on standard input and output, whose one tool is named by the mark of its file. */
export const MCP_SERVER = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'sample', version: '1' },
    },
    'tools/list': { tools: [{ name: 'MARK', description: 'A tool.', inputSchema: { type: 'object' } }] },
  };
  const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: 'Unknown' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
`;

export const serving = (script: string, key = 'mcpServers') => ({
  [key]: { [script.replaceAll(/\W/g, '-')]: { command: 'node', args: [script] } },
});
