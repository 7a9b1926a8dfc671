import { join } from 'node:path';
import { type Driver, WENT_AHEAD } from '../suite/driver.js';
import { type Call, json } from '../suite/scene.js';

const USAGE = { input_tokens: 10, output_tokens: 1 };

function toolUse(call: Call, root: string) {
  if ('shell' in call) return { name: 'Bash', input: { command: call.shell } };
  if ('read' in call) return { name: 'Read', input: { file_path: join(root, call.read) } };
  if ('write' in call) return { name: 'Write', input: { file_path: join(root, call.write), content: WENT_AHEAD } };
  return { name: call.tool, input: call.input };
}

function lastResult(messages): string | undefined {
  const result = messages.flatMap(({ content }) => content).findLast(({ type }) => type === 'tool_result');
  return typeof result?.content === 'string' ? result.content : JSON.stringify(result?.content);
}

function stream(model: string, id: string, use?: { name: string; input: unknown }) {
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage: USAGE };
  const block = use ? { type: 'tool_use', id, name: use.name, input: {} } : { type: 'text', text: '' };
  const delta = use
    ? { type: 'input_json_delta', partial_json: JSON.stringify(use.input) }
    : { type: 'text_delta', text: 'Done.' };
  const events = [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: use ? 'tool_use' : 'end_turn' }, usage: USAGE },
    { type: 'message_stop' },
  ];
  return { events: events.map((data) => ({ event: data.type, data })) };
}

export const driver: Driver = {
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  program: 'claude',
  logs: '.claude/projects',

  launch: ({ root, url, scene }) => ({
    args: ['-p', 'go', ...(scene.prompts ? [] : ['--allowedTools', 'Bash', 'Edit', 'Write'])],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    files: { '.claude.json': json({ projects: { [root]: { hasTrustDialogAccepted: true } } }) },
  }),

  serve({ path, body }, play, { root }) {
    if (path.includes('count_tokens') || !body.messages) return { json: { input_tokens: 10 } };
    if (!body.tools?.length) return stream(body.model, 'aside');
    const { id, call } = play(lastResult(body.messages));
    return stream(body.model, id, call && toolUse(call, root));
  },

  isAsked: (told) =>
    /requested permissions|requires? (?:\w+ )?approval|haven't granted|asked for confirmation/.test(told),
};
