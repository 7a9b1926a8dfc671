import { turnEnd } from '../../../../core/catalog/agents/gemini-cli/turn-end.js';
import { turnEndScenes } from '../../turn-end.js';

export const scenes = turnEndScenes(turnEnd);
