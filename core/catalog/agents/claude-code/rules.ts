// Permission rules, and those among them that Claude Code accepts in silence and never applies.
import type { DataNode } from '../../../syntax/data/data-node.js';
import { excerpt } from '../../../text.js';
import { type Flaw, replacing } from '../flaws.js';
import { readPermissions, type ToolNames } from '../formats/permissions.js';
import type { PermissionRule, Unowned } from '../types.js';
import { TOOLS } from './hooks.js';

type Rule = Unowned<PermissionRule>;

const KINDS: ToolNames = {
  shell: ['bash', 'powershell'],
  edit: ['edit', 'write', 'multiedit', 'notebookedit'],
  read: ['read'],
};
/** Rules on paths are looked up under `Edit` alone, for every tool that changes a file. */
const NEVER_CONSULTED = ['Write', 'MultiEdit', 'NotebookEdit'];
const TOOL_NAME = /^[A-Za-z][\w-]*/;

/** How the rule should be written, when it is certainly not one. An unknown tool may be a newer one. */
function correctionOf(text: string): string | undefined {
  const name = TOOL_NAME.exec(text)?.[0] ?? '';
  const rest = text.slice(name.length);
  const tool = name === 'Shell' ? 'Bash' : TOOLS.find((known) => known.toLowerCase() === name.toLowerCase());
  // Lists are often divided by headings in words, which start with a capital or a mark.
  if (!tool) return /^[a-z][\w-]* [^(]*$/.test(text) ? `Bash(${text})` : undefined;
  if (rest.startsWith(':')) return rest === ':*' ? tool : `${tool}(${rest.slice(1).trim()})`;
  if (rest !== '' && !rest.trimStart().startsWith('(')) return undefined;
  const written = tool + rest.trimStart() + (rest === '' || rest.endsWith(')') ? '' : ')');
  return written === text ? undefined : written;
}

function flawOf({ text, decision, pattern, location }: Rule): (Flaw & { meant: string }) | undefined {
  const correction = correctionOf(text);
  const tool = TOOL_NAME.exec(text)?.[0] ?? '';
  const isUnconsulted = pattern !== undefined && NEVER_CONSULTED.includes(tool);
  const meant = correction ?? (isUnconsulted ? `Edit(${pattern})` : undefined);
  if (meant === undefined) return undefined;
  // A repair that lets the agent do more is for a person to make.
  const isCertain = decision !== 'allow' && meant.toLowerCase().endsWith(text.slice(tool.length).toLowerCase());
  const quoted = (rule: string) => JSON.stringify(rule);
  return {
    subject: 'permission',
    kind: correction ? 'malformed' : `unconsulted ${decision === 'allow' ? 'allow' : 'limit'}`,
    location,
    meant,
    effect: correction
      ? `matches no call with \`${excerpt(text)}\`: a rule is \`Tool\` or \`Tool(pattern)\`, in the tool's own spelling.`
      : `never consults \`${excerpt(text)}\`: it holds every change of a file against \`Edit\` rules only.`,
    repair: `Write the rule as \`${excerpt(meant)}\`.`,
    fix:
      isCertain && TOOLS.some((known) => known.toLowerCase() === tool.toLowerCase())
        ? replacing(location, quoted(text), quoted(meant))
        : undefined,
    suspected: !correction && decision === 'allow',
  };
}

export function readRules(sources: readonly DataNode[]): Rule[] {
  const rules = sources.flatMap((source) => readPermissions(KINDS, source.get('permissions')));
  const written = new Set(rules.map(({ decision, text }) => `${decision} ${text}`));
  /** A dead rule does no harm beside a live one that says the same. */
  const isSpare = ({ decision, pattern }: Rule, meant: string) =>
    [`${decision} ${meant}`, `${decision} ${meant.split('(')[0]}`].some((rule) => written.has(rule)) ||
    (meant.startsWith('Edit(') && written.has(`deny Read(${pattern})`));
  return rules.flatMap((rule) => {
    const flaw = flawOf(rule);
    if (!flaw) return [rule];
    return isSpare(rule, flaw.meant) ? [] : [{ ...rule, flaw }];
  });
}
