// Permission rules that are written `Tool` or `Tool(pattern)`.
import type { Location } from '../../../model/evidence.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { PermissionRule, Unowned } from '../types.js';

type Rule = Unowned<PermissionRule>;

/** An agent's names for its tools, in lower case. */
export type ToolNames = Partial<Record<'shell' | 'edit' | 'read', readonly string[]>>;

export const PLAIN_TOOLS = { shell: ['bash', 'shell'], edit: ['edit', 'write'], read: ['read'] } satisfies ToolNames;
export const DECISIONS = ['deny', 'ask', 'allow'] as const;

const KINDS = ['shell', 'edit', 'read'] as const;
const EVERYTHING = ['', '*', '**', ':*', '*:*', '.*'];

export function permissionRule(tools: ToolNames, decision: Rule['decision'], text: string, location: Location): Rule {
  const open = text.endsWith(')') ? text.indexOf('(') : -1;
  const name = (open === -1 ? text : text.slice(0, open)).trim().toLowerCase();
  const pattern = open === -1 ? '' : text.slice(open + 1, -1).trim();
  const tool = name === '*' ? 'any' : (KINDS.find((kind) => tools[kind]?.includes(name)) ?? 'other');
  return { decision, text, tool, pattern: EVERYTHING.includes(pattern) ? undefined : pattern, location };
}

export function readRuleList(tools: ToolNames, decision: Rule['decision'], list: DataNode): Rule[] {
  return list.items().flatMap((item) => {
    const text = item.string()?.trim();
    return text ? [permissionRule(tools, decision, text, item.location)] : [];
  });
}

/** Reads `{ deny: [], ask: [], allow: [] }`. */
export const readPermissions = (tools: ToolNames, permissions: DataNode): Rule[] =>
  DECISIONS.flatMap((decision) => readRuleList(tools, decision, permissions.get(decision)));
