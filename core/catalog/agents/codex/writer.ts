import type { Writer } from '../formats/additions.js';

const DECISIONS = { deny: 'forbidden', ask: 'prompt' };

export const writer: Writer = {
  hasRules: true,
  guard(limit) {
    // Its rules know only how a command starts.
    if (limit.tool !== 'shell' || limit.flag) return [];
    const words = limit.prefix.split(' ').map((word) => `"${word}"`);
    const line = `prefix_rule(pattern = [${words.join(', ')}], decision = "${DECISIONS[limit.decision]}")`;
    return [{ path: '.codex/rules/guards.rules', line }];
  },
  thenDo: 'Codex reads these rules only in a project that its user has marked as trusted.',
};
