// `npm run test:agents:logs`: has each real agent play its session, and stores its log as a fixture.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../core/digest.js';
import type { Run } from '../suite/driver.js';
import { runAgent } from '../suite/run.js';
import { FIXTURES, ROOT, SESSIONS } from './sessions.js';

const CUT = '[cut]';
const LONGEST_TEXT = 250;
/** These hold the maker's prompts and descriptions of tools, or tell of the machine. */
const PROMPT_KEYS = ['tools', 'shape', 'state', 'params', 'rendered', 'description', 'hookTextLead'];

function withoutPrompts(key: string, value) {
  if (PROMPT_KEYS.includes(key) || (typeof value === 'string' && value.length > LONGEST_TEXT)) return CUT;
  if (key === 'attachment') return { type: value.type, hookEvent: value.hookEvent };
  return ['developer', 'system'].includes(value?.role) ? { ...value, content: CUT } : value;
}

function fixtureOf({ logs, root, home }: Run): string {
  const [[, log]] = Object.entries(logs).filter(([path]) => path.endsWith('.jsonl'));
  const placed = log.replaceAll(root, ROOT).replaceAll(sha256(root), sha256(ROOT)).replaceAll(home, '/home/dev');
  const lines = placed.trim().split('\n');
  return lines.map((line) => `${JSON.stringify(JSON.parse(line), withoutPrompts)}\n`).join('');
}

mkdirSync(FIXTURES, { recursive: true });
for (const [name, { agent = name, calls, ...scene }] of Object.entries(SESSIONS)) {
  writeFileSync(join(FIXTURES, `${name}.jsonl`), fixtureOf(await runAgent(agent, scene, calls)));
}
