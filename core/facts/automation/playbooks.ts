import { isEditingTool, isRunningTool } from '../../catalog/agents/formats/settings.js';
import { uniqueBy } from '../../collections.js';
import { baseName, directoryOf } from '../../paths.js';
import type { Facts } from '../types.js';
import type { Playbook } from './types.js';

export function readPlaybooks({ agents, files, knowledge }: Facts): Playbook[] {
  // Links and copies take one file to several agents, so the keys of all count.
  const formats = knowledge.agents.flatMap(({ subagents }) => subagents ?? []);
  const toolKeys = formats.flatMap((format) => format.toolKeys);
  const turnKeys = formats.flatMap((format) => format.turnKeys ?? []);
  const takingNoList = knowledge.agents.filter(({ subagents }) => subagents?.toolKeys.length === 0);
  const candidates = agents.instructions.filter(
    ({ kind, loading }) => loading !== 'never' && (kind === 'subagent' || kind === 'skill' || kind === 'command'),
  );

  return uniqueBy(candidates, ({ path }) => files.resolve(path)).map((file) => {
    const { data, body } = agents.open(file.path);
    const has = (key: string) => data.get(key).exists;
    const tools = data.get('tools').strings();
    const fileName = baseName(file.kind === 'skill' ? directoryOf(file.path) : file.path);
    return {
      ...file,
      name: data.get('name').string() ?? fileName.split('.')[0] ?? fileName,
      description: data.get('description').string() ?? '',
      body,
      isAttended: formats.some(({ isAttended }) => isAttended?.(data)),
      lacksToolList: !toolKeys.some(has) && !takingNoList.some(({ id }) => file.agents.includes(id)),
      canEdit: tools.length === 0 || tools.some(isEditingTool),
      canRunCommands: tools.length === 0 || tools.some(isRunningTool),
      hasHooks: has('hooks'),
      hasTurnLimit: turnKeys.some(has),
    };
  });
}
