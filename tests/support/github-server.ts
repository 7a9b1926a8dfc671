import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { buildClientSchema, getNamedType, graphql } from 'graphql';
import { once as memoized } from '../../core/collections.js';
import { CLI, PROJECT_ROOT } from './cli.js';

export const TOKEN = 'loopback-token-0123456789';

const publishedSchema = memoized(() => {
  const file = join(PROJECT_ROOT, 'node_modules/@octokit/graphql-schema/schema.json');
  return buildClientSchema(JSON.parse(readFileSync(file, 'utf8')), { assumeValid: true });
});

/** The value of a field that the token may not read. */
export const forbidden = () => {
  throw Object.assign(new Error('Resource not accessible by integration'), { type: 'FORBIDDEN' });
};

function pageOf(items, { first, last, after }, field) {
  const size = first ?? last;
  if (!(size >= 1 && size <= 100)) throw new Error(`You must provide a first or last value of 1 to 100 for ${field}.`);
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const nodes = items.slice(start, start + size);
  const end = start + nodes.length;
  const pageInfo = { hasNextPage: end < items.length, hasPreviousPage: start > 0, endCursor: String(end) };
  return { nodes, edges: nodes.map((node) => ({ node })), totalCount: items.length, pageInfo };
}

function resolveField(parent, args, _context, { fieldName, returnType }) {
  const value = typeof parent[fieldName] === 'function' ? parent[fieldName](args) : parent[fieldName];
  if (!getNamedType(returnType).name.endsWith('Connection') || value === null) return value;
  return pageOf(value ?? [], args, fieldName);
}

/**
 * A GitHub on loopback, which executes queries and mutations on the published schema.
 * `root` holds the top fields of both, as plain data. A function is called with the field's arguments, an array is
 * paged where the schema has a connection, and a member of a union or an interface needs `__typename`.
 *
 * `fault(request, index)` can answer in the server's place with `{ status, headers, body }`, `'hang'` or `'drop'`.
 */
export async function startGitHub(root, { fault = (_request, _index) => undefined, token = TOKEN } = {}) {
  const requests = [];

  async function answer(request) {
    if (request.authorization?.split(' ')[1] !== token) return { status: 401, body: { message: 'Bad credentials' } };
    const { data, errors } = await graphql({
      schema: publishedSchema(),
      source: request.query,
      variableValues: request.variables,
      rootValue: root,
      fieldResolver: resolveField,
    });
    const listed = errors?.map(({ message, path, originalError }) => ({ type: originalError?.type, message, path }));
    return { body: { data, errors: listed } };
  }

  const server = createServer(async (incoming, response) => {
    const request = { ...(await json(incoming)), path: incoming.url, authorization: incoming.headers.authorization };
    requests.push(request);
    const reply = fault(request, requests.length - 1) ?? (await answer(request));
    if (reply === 'hang') return;
    if (reply === 'drop') return void response.destroy();
    const { status = 200, headers = {}, body = {} } = reply;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const url = `http://127.0.0.1:${server.address().port}/graphql`;
  return {
    requests,
    connection: { url, token },
    env: { GITHUB_GRAPHQL_URL: url, GITHUB_TOKEN: token },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Runs the built command without blocking, so that a server in this process can answer it. */
export function runAsync(args, { cwd = undefined, env = {}, script = CLI } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
    execFile(process.execPath, [script, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
