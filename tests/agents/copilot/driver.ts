import { join } from 'node:path';
import { type Driver, WENT_AHEAD } from '../suite/driver.js';
import { type Call, json } from '../suite/scene.js';

const USAGE = { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 };

function toolUse(call: Call, root: string): [name: string, input: unknown] {
  if ('shell' in call) return ['bash', { command: call.shell, description: 'Run it' }];
  if ('read' in call) return ['view', { path: join(root, call.read) }];
  if ('write' in call) return ['create', { path: join(root, call.write), file_text: WENT_AHEAD }];
  return [call.tool, call.input];
}

function completion({ model, stream }, id: string, use?: [string, unknown]) {
  const calls = use && [
    { index: 0, id, type: 'function', function: { name: use[0], arguments: JSON.stringify(use[1]) } },
  ];
  const message = { role: 'assistant', content: use ? null : 'Done.', tool_calls: calls };
  const choice = { index: 0, finish_reason: use ? 'tool_calls' : 'stop' };
  const head = { id, model, created: 0, usage: USAGE };
  if (!stream) return { json: { ...head, object: 'chat.completion', choices: [{ ...choice, message }] } };
  const chunk = { ...head, object: 'chat.completion.chunk', choices: [{ ...choice, delta: message }] };
  return { events: [{ data: chunk }, { data: '[DONE]' }] };
}

export const driver: Driver = {
  package: '@github/copilot',
  version: '1.0.102',
  program: 'copilot',
  logs: '.copilot/session-state',

  launch: ({ root, url, scene }) => ({
    args: ['-p', 'go', ...(scene.prompts ? [] : ['--allow-all-tools'])],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'scripted',
      COPILOT_AUTO_UPDATE: 'false',
    },
    files: { '.copilot/config.json': json({ trustedFolders: [root] }) },
  }),

  serve({ body }, play, { root }) {
    if (!body.messages) return { json: { data: [] } };
    if (!body.tools?.length) return completion(body, 'aside');
    const { id, call } = play(body.messages.findLast(({ role }) => role === 'tool')?.content);
    return completion(body, id, call && toolUse(call, root));
  },

  isAsked: (told) => /could not request permission|unable to ask/i.test(told),
};
