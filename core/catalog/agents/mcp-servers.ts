import type { McpServer } from './types.js';

interface KnownServer {
  /** Matches its address, package or image. */
  target: RegExp;
  /** How many tools it offers by default. Counts grow between releases, so each is rounded down. */
  tools: number;
  /** Matches a flag, address, variable or header that picks other tools than the default ones. */
  narrowing?: RegExp;
  /** What these settings open to an agent with no limit, if they do. */
  exposure?(words: readonly string[]): string | undefined;
}

const WHOLE_DISK_OR_HOME = /^(?:\/|[A-Z]:[\\/]?|(?:~|\$HOME|\$\{(?:HOME|env:HOME|userHome)\})\/?)$/;

const KNOWN_SERVERS: readonly KnownServer[] = [
  {
    target: /api\.githubcopilot\.com\/mcp|github-mcp-server/,
    tools: 35,
    narrowing: /[-_]tools|read[-_]?only|\/mcp\/x\//i,
  },
  { target: /@modelcontextprotocol\/server-github/, tools: 25 },
  { target: /@playwright\/mcp|playwright\/mcp\b/, tools: 20 },
  { target: /@executeautomation\/playwright-mcp-server/, tools: 30 },
  { target: /chrome-devtools-mcp/, tools: 25, narrowing: /--slim|--(?:no-)?category/ },
  { target: /mcp\.linear\.app/, tools: 20, narrowing: /readonly/ },
  { target: /mcp\.atlassian\.com/, tools: 20 },
  { target: /mcp\.notion\.com|@notionhq\/notion-mcp-server/, tools: 10 },
  { target: /mcp\.sentry\.dev|@sentry\/mcp-server/, tools: 10, narrowing: /skills|agent/ },
  { target: /@modelcontextprotocol\/server-memory/, tools: 9 },
  { target: /@modelcontextprotocol\/server-puppeteer/, tools: 7 },
  {
    target: /@modelcontextprotocol\/server-filesystem/,
    tools: 11,
    exposure(words) {
      const folder = words.find((word) => WHOLE_DISK_OR_HOME.test(word));
      return folder && `may read and write every file under \`${folder}\``;
    },
  },
  {
    target: /mcp\.supabase\.com|@supabase\/mcp-server-supabase/,
    tools: 10,
    narrowing: /features/,
    exposure: (words) =>
      words.some((word) => /project[-_]ref|read[-_]only/i.test(word))
        ? undefined
        : 'is limited neither to one project nor to reading, so it may change every database of the account',
  },
  {
    target: /\bpostgres-mcp\b/,
    tools: 1,
    exposure: (words) =>
      /--access-mode[= ]unrestricted/.test(words.join(' '))
        ? 'may change any data or schema of its database'
        : undefined,
  },
];

/** A key such as `excludeTools`. */
const EXCLUDES_TOOLS = /^(?:exclude|disabled)_?tools$/i;

const knownAs = ({ target }: McpServer) => KNOWN_SERVERS.find((known) => known.target.test(target));

const choosesTools = ({ tools, settings = [] }: McpServer): boolean =>
  tools !== undefined || settings.some((key) => EXCLUDES_TOOLS.test(key));

/** How many tools a well-known server offers, unless its settings choose among them. */
export function usualToolCountOf(server: McpServer): number | undefined {
  const known = knownAs(server);
  const settings = [server.target, ...(server.settings ?? [])];
  return choosesTools(server) || settings.some((text) => known?.narrowing?.test(text)) ? undefined : known?.tools;
}

/** What a well-known server is set up to reach without limit, as a clause with the server for its subject. */
export function exposureOf(server: McpServer): string | undefined {
  return choosesTools(server) ? undefined : knownAs(server)?.exposure?.(server.words ?? []);
}
