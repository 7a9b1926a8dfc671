// Some agents heed a hook's exit status only when it comes with a reason.
import { HOOK_OUTPUT } from '../../catalog/agents/surroundings.js';
import type { AgentDefinition } from '../../catalog/agents/types.js';
import { baseName } from '../../paths.js';
import { simpleCommands } from '../../syntax/shell/commands.js';
import { readExits } from './exits.js';
import type { Mishap } from './mishaps.js';
import { type HookSource, hookLinesWhere, locationOf } from './source.js';

/** Any other program may give a reason of its own as it fails. */
function startsOnlyQuietPrograms({ language, text }: HookSource, ownNames: readonly string[]): boolean {
  if (language !== 'shell') return language === 'python' && !HOOK_OUTPUT.startsProgram.test(text);
  return simpleCommands(text).every(
    ({ words }) =>
      words.length === 0 ||
      HOOK_OUTPUT.quietPrograms.includes(words[0] ?? '') ||
      words.some((word) => ownNames.includes(baseName(word))),
  );
}

/** The refusals of scripts that were read in full, and that never write where the agent looks for a reason. */
export function silentRefusals(sources: readonly HookSource[], { hookRuns }: AgentDefinition): Mishap[] {
  const place = hookRuns?.needsReason;
  if (!place) return [];
  const signs = place === 'standard error' ? [HOOK_OUTPUT.toErrors] : [HOOK_OUTPUT.toErrors, HOOK_OUTPUT.toOutput];
  if (hookLinesWhere(sources, (line) => signs.some((sign) => sign.test(line))).length > 0) return [];
  const { exits, unread } = readExits(sources);
  const skips = exits.filter(({ status }) => status >= 2).map(locationOf);
  const [location] = skips;
  const ownNames = sources.map(({ path }) => baseName(path));
  if (!location || unread || !sources.every((source) => startsOnlyQuietPrograms(source, ownNames))) return [];
  return [{ kind: 'no-reason', location, text: place, skips }];
}
