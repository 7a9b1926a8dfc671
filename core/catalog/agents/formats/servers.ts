import { holdsToken } from '../../../secrets/mask.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { McpServer } from '../types.js';

const VALUE_KEYS = ['env', 'environment', 'headers', 'http_headers'];
const TARGET_KEYS = ['command', 'args', 'url', 'httpUrl', 'serverUrl'];

export const wordsOfServer = (server: DataNode): string[] => TARGET_KEYS.flatMap((key) => server.get(key).strings());

export function secretsOf(server: DataNode): McpServer['secrets'] {
  const named = VALUE_KEYS.flatMap((key) => server.get(key).entries());
  const listed = TARGET_KEYS.map((key) => [key, server.get(key)] as const);
  return [...named, ...listed].flatMap(([name, node]) =>
    holdsToken(`${name}=${node.strings().join(' ')}`) ? [{ name, location: node.location }] : [],
  );
}
