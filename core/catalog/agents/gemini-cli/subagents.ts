import type { DataNode } from '../../../syntax/data/data-node.js';
import { excerpt } from '../../../text.js';

/** It takes no key that it does not know. Any other than these, which other agents have, may be a newer one. */
const FOREIGN_KEYS = ['color', 'allowed-tools', 'disallowedTools', 'permissionMode', 'maxTurns'];

/** Why it refuses a subagent. A remote one has another shape. */
export function subagentFault(frontMatter: DataNode): string | undefined {
  const isRemote = frontMatter.get('kind').value === 'remote' || frontMatter.get('agent_card_url').exists;
  if (isRemote || Array.isArray(frontMatter.value)) return undefined;
  const missing = ['name', 'description'].find((key) => !frontMatter.get(key).exists);
  if (missing) return `it has no \`${missing}\``;
  const foreign = FOREIGN_KEYS.find((key) => frontMatter.get(key).exists);
  if (foreign) return `it has the unknown key \`${foreign}\``;
  const tools = frontMatter.get('tools');
  if (typeof tools.value === 'string') return '`tools` is no list';
  const unknown = tools.strings().find((name) => /^[A-Z][A-Za-z]+$/.test(name));
  return unknown && `it names the unknown tool \`${excerpt(unknown)}\``;
}
