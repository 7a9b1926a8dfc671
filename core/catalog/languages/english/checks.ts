// How a test's messages, and the prose around a command, speak of checks.

export const JUDGES_CONVENTIONS = /\bviolations?\b|\boffenders?\b/i;
export const ASKS_TO_REGENERATE = /\b(?:re-?generate|out of date|out of sync|is stale|not up.to.date)\b/i;

export const LEADS_TO_MENTION = / (?:in|from|than|unlike) $/;
