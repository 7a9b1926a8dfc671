import { turnEnd } from '../../../../core/catalog/agents/codex/turn-end.js';
import { turnEndScenes } from '../../turn-end.js';

export const scenes = turnEndScenes(turnEnd);
