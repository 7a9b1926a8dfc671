import { type Driver, type Stage, WENT_AHEAD } from '../suite/driver.js';
import type { Call } from '../suite/scene.js';

/** A login shell would reset `PATH`, and lose the stand-in programs. */
const running = (cmd: string) => `tools.exec_command(${JSON.stringify({ cmd, login: false })})`;

/** The model has one tool, which runs a script that calls the others. */
function scriptOf(call: Call): string {
  if ('tool' in call) return String(call.input);
  if ('shell' in call) return `text(await ${running(call.shell)})`;
  if ('read' in call) return `text(await ${running(`cat ${call.read}`)})`;
  const patch = `*** Begin Patch\n*** Add File: ${call.write}\n+${WENT_AHEAD}\n*** End Patch`;
  return `text(await tools.apply_patch(${JSON.stringify(patch)}))`;
}

function itemOf(id: string, call: Call | undefined) {
  if (!call) return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
  if ('tool' in call && call.tool !== 'exec') {
    return { type: 'function_call', name: call.tool, call_id: id, arguments: JSON.stringify(call.input) };
  }
  return { type: 'custom_tool_call', name: 'exec', call_id: id, input: scriptOf(call) };
}

const configOf = ({ root, url, scene }: Stage) => `
model_provider = "scripted"
${scene.options?.model ? `model = "${scene.options.model}"` : ''}
check_for_update_on_startup = false
${scene.prompts ? '' : 'sandbox_mode = "danger-full-access"'}
analytics.enabled = false
features = { plugins = false, apps = false }
# HOME lies there, and stands for all that is outside the repository.
sandbox_workspace_write.exclude_slash_tmp = true

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"

[projects.${JSON.stringify(root)}]
trust_level = "trusted"
`;

export const driver: Driver = {
  package: '@openai/codex',
  version: '0.177.3',
  program: 'codex',
  logs: '.codex/sessions',

  launch: (stage) => ({
    args: ['exec', '--dangerously-bypass-hook-trust', 'go'],
    env: { SCRIPTED_KEY: 'dummy' },
    files: { '.codex/config.toml': configOf(stage) },
  }),

  serve({ path, body }, play) {
    if (!path.endsWith('/responses')) return { json: {} };
    const result = body.input.findLast(({ type }) => type?.endsWith('_call_output'));
    const { id, call } = play(JSON.stringify(result?.output));
    const events = [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item: itemOf(id, call) },
      { type: 'response.completed', response: { id } },
    ];
    return { events: events.map((data) => ({ event: data.type, data })) };
  },

  isAsked: (told) => /approval|rejected by user/.test(told) && !told.includes('set to Never'),
};
