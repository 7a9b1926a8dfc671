import type { ProfileSetting } from '../core/model/profile.js';

/**
 * The agents that every report scores. What each one loads is in its definition, in `core/catalog/agents/`.
 * None has weights of its own: no measurement shows that a submetric matters more to one agent than to another.
 */
export const AGENT_PROFILES: readonly ProfileSetting[] = ['claude-code', 'codex', 'cursor', 'copilot', 'gemini-cli'];
