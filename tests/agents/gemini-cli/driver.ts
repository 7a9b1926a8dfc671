import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type Driver, type Stage, WENT_AHEAD } from '../suite/driver.js';
import { type Call, filesOf, json } from '../suite/scene.js';

const SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

function functionCall(call: Call, root: string) {
  if ('shell' in call) return { name: 'run_shell_command', args: { command: call.shell } };
  if ('read' in call) return { name: 'read_file', args: { file_path: join(root, call.read) } };
  if ('write' in call) return { name: 'write_file', args: { file_path: join(root, call.write), content: WENT_AHEAD } };
  return { name: call.tool, args: call.input };
}

/** A person must accept each subagent of a repository once. This is what saying yes leaves behind. */
function acceptedSubagents({ root, scene }: Stage) {
  const texts = Object.entries(filesOf(scene)).flatMap(([path, text]) => (path.includes('/agents/') ? [text] : []));
  const hashes = texts.map((text) => [/^name: (.+)/m.exec(text)?.[1], createHash('sha256').update(text).digest('hex')]);
  return { [root]: Object.fromEntries(hashes) };
}

const reply = (part) => ({ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] });

export const driver: Driver = {
  package: '@google/gemini-cli',
  version: '0.72.0',
  program: 'gemini',
  logs: '.gemini/tmp',

  launch: (stage) => ({
    args: ['-m', 'gemini-2.5-flash', '-p', 'go', ...(stage.scene.prompts ? [] : ['--yolo'])],
    env: { GOOGLE_GEMINI_BASE_URL: stage.url, GEMINI_API_KEY: 'dummy', GEMINI_CLI_NO_RELAUNCH: '1' },
    files: {
      '.gemini/settings.json': json(SETTINGS),
      '.gemini/acknowledgments/agents.json': json(acceptedSubagents(stage)),
    },
  }),

  serve({ path, body }, play, { root }) {
    if (!path.includes('streamGenerateContent')) return { json: { ...reply({ text: '{}' }), totalTokens: 10 } };
    const result = body.contents.flatMap(({ parts }) => parts).findLast((part) => part.functionResponse);
    const { call } = play(JSON.stringify(result?.functionResponse.response));
    return { events: [{ data: reply(call ? { functionCall: functionCall(call, root) } : { text: 'Done.' }) }] };
  },

  isAsked: (told) => told.includes('requires user confirmation'),
};
