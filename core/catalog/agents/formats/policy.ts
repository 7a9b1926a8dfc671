// How an agent holds its rules and hooks against one call.
import ignore from 'ignore';
import { regexTest } from '../../../syntax/regex.js';
import type { PermissionRule } from '../types.js';
import { DECISIONS } from './permissions.js';

/** What an agent asks to do. A path is written from the root of the repository. */
export type Action =
  | { tool: 'shell'; command: string }
  /** `inPlace`: it changes a part of the file, which most agents do with another tool than writing all of it. */
  | { tool: 'read' | 'edit'; path: string; inPlace?: boolean };

/** One call, as a hook sees it. */
export interface HookCall {
  /** What a matcher is held against. Any one of them will do. */
  names: readonly string[];
  /** What arrives on standard input. */
  input: Readonly<Record<string, unknown>>;
}

export interface Policy {
  /** The rule that settles the call, if one does. */
  ruleFor?(action: Action, rules: readonly PermissionRule[]): PermissionRule | undefined;
  /** Undefined when the event does not come before this call. `root` stands for the repository's folder. */
  hookCall(action: Action, event: string, root: string): HookCall | undefined;
  /** Whether a hook's matcher picks a tool. Undefined when that cannot be told. */
  picks(matcher: string, name: string): boolean | undefined;
  /** Whether a call fits the condition of a hook. Undefined when that cannot be told. */
  meets?(condition: string, action: Action): boolean | undefined;
  /** Whether a hook refuses by failing so. Without this, status 2 does. */
  refusesWith?(status: number, said: { output: string; errors: string }): boolean;
  /** Whether it takes notice of the JSON that a hook has printed. */
  heeds?(answer: unknown, status: number): boolean;
  /** It has no tool of its own for this call, and would run this command. */
  asCommand?(action: Action): string | undefined;
}

/** An agent's names for its tools. */
export type Tools<Name> = Record<Action['tool'] | 'inPlace', Name>;

export const toolFor = <Name>(action: Action, tools: Tools<Name>): Name =>
  tools[action.tool === 'edit' && action.inPlace ? 'inPlace' : action.tool];

/** A deny rule wins over one that asks, and that over one that allows. */
export const strictest = (rules: readonly PermissionRule[]): PermissionRule | undefined =>
  DECISIONS.map((decision) => rules.find((rule) => rule.decision === decision)).find(Boolean);

export const rulesOn = (tool: Action['tool'], rules: readonly PermissionRule[]): PermissionRule[] =>
  rules.filter((rule) => rule.tool === tool || rule.tool === 'any');

/** One part is enough to refuse a compound command, or to ask. To allow it, each part needs a rule. */
export function ruleForParts<Part>(
  parts: readonly Part[],
  rules: readonly PermissionRule[],
  fits: (pattern: string, part: Part, rule: PermissionRule) => boolean,
): PermissionRule | undefined {
  const found = parts.map((part) =>
    strictest(rules.filter((rule) => rule.pattern === undefined || fits(rule.pattern, part, rule))),
  );
  const rule = strictest(found.flatMap((each) => each ?? []));
  return rule?.decision === 'allow' && found.includes(undefined) ? undefined : rule;
}

export const startsWithWords = (command: string, prefix: string): boolean => `${command} `.startsWith(`${prefix} `);

/** Whether a pattern in the style of `.gitignore` covers a path. */
export function coversPath(pattern: string, path: string): boolean {
  return path !== '' && ignore({ allowRelativePaths: true }).add(pattern).ignores(path);
}

/** A list of plain names is compared whole. Anything else is a regular expression that may match in part. */
export function picksByListOrRegex(matcher: string, name: string): boolean | undefined {
  if (matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((each) => each.trim() === name);
  return regexTest(matcher, name);
}
