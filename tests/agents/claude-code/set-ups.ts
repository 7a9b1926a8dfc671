import { json } from '../suite/scene.js';

export const SETTINGS = '.claude/settings.json';
export const settings = (value) => ({ [SETTINGS]: json(value) });
export const command = (text, more = {}) => ({ type: 'command', command: text, ...more });
export const entry = (matcher, ...hooks) => ({ matcher, hooks });

/** A hook script that acts on the calls which hold a word. */
export const onWord = (word, action) => `#!/bin/sh\nif grep -q ${word}; then\n  ${action}\nfi\n`;
export const refusing = (word) => onWord(word, 'echo "Refused." >&2\n  exit 2');
export const printing = (word, output) => onWord(word, `echo '${JSON.stringify(output)}'`);
