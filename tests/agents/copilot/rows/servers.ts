import { MCP_SERVER, serving } from '../../suite/mcp-server.js';
import { json, loads, type Scene, unmodelled } from '../../suite/scene.js';

export const scenes: Scene[] = [
  {
    name: 'servers',
    files: {
      '.mcp.json': json(serving('mcp/root.cjs')),
      '.github/mcp.json': json(serving('mcp/own.cjs')),
      '.vscode/mcp.json': json(serving('mcp/editor.cjs', 'servers')),
      ...Object.fromEntries(['root', 'own', 'editor'].map((name) => [`mcp/${name}.cjs`, MCP_SERVER])),
    },
    before: [{ shell: 'sleep 5' }],
    rows: {
      'in .mcp.json': unmodelled(loads('mcp/root.cjs'), 'The linter checks this file once, for Claude Code.'),
      'in .github/mcp.json': loads('mcp/own.cjs'),
      "in the editor's file": unmodelled(loads('mcp/editor.cjs'), 'Copilot in the editor reads it.'),
    },
  },
];
