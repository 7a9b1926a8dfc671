import { turnEnd as borrowed } from '../../../../core/catalog/agents/claude-code/turn-end.js';
import { turnEnd } from '../../../../core/catalog/agents/copilot/turn-end.js';
import { toldOnce, turnEndScenes } from '../../turn-end.js';

export const scenes = [
  ...turnEndScenes(turnEnd),
  toldOnce('our hook, in the settings of Claude Code too', turnEnd, borrowed),
];
