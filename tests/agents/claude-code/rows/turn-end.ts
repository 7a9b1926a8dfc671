import { turnEnd } from '../../../../core/catalog/agents/claude-code/turn-end.js';
import { turnEndScenes } from '../../turn-end.js';

export const scenes = turnEndScenes(turnEnd);
