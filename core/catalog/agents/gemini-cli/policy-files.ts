// Policies in TOML. It reads those of a repository only when `policyPaths` in the settings names them.
import { childPath, directoryOf, joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import type { AgentSettings, PermissionRule, Unowned } from '../types.js';
import { kindOf } from './tool-lists.js';

const USUAL_FOLDER = '.gemini/policies';
const MAY_START_IT = /\.(?:ya?ml|sh|md)$|(?:^|\/)(?:package\.json|Makefile|justfile)$/;
const DECISIONS = new Map<unknown, PermissionRule['decision']>([
  ['deny', 'deny'],
  ['ask_user', 'ask'],
  ['allow', 'allow'],
]);

function faultOf(rule: DataNode): string | undefined {
  const priority = rule.get('priority').value;
  if (!rule.get('toolName').exists) return 'a `toolName`';
  if (!DECISIONS.has(rule.get('decision').value)) return 'a `decision` of `allow`, `deny` or `ask_user`';
  return typeof priority === 'number' && priority >= 0 && priority <= 999 ? undefined : 'a `priority` from 0 to 999';
}

function limitsOf(rule: DataNode): Pick<PermissionRule, 'pattern' | 'expression'>[] {
  const prefixes = rule.get('commandPrefix').strings();
  if (prefixes.length > 0) return prefixes.map((pattern) => ({ pattern }));
  const onCommand = rule.get('commandRegex').string();
  const pattern = onCommand ?? rule.get('argsPattern').string();
  return [{ pattern, expression: onCommand === undefined ? pattern : `"command":"(?:${onCommand})` }];
}

function rulesOf(rule: DataNode): Unowned<PermissionRule>[] {
  const decision = DECISIONS.get(rule.get('decision').value);
  const modes = rule.get('modes').strings();
  const isOccasional = rule.get('subagent').exists || (modes.length > 0 && !modes.includes('default'));
  if (!decision || isOccasional) return [];
  const isBuiltIn = !rule.get('mcpName').exists && !rule.get('toolAnnotations').exists;
  const shared = { decision, priority: Number(rule.get('priority').value), location: rule.get('decision').location };
  const names = rule.get('toolName').strings();
  return names.flatMap((name) =>
    limitsOf(rule).map((limit) => {
      const text = limit.pattern === undefined ? name : `${name}(${limit.pattern})`;
      return { ...shared, ...limit, text, tool: isBuiltIn ? kindOf(name) : 'other' };
    }),
  );
}

function readPolicy(policy: DataNode): AgentSettings {
  const rules = policy.get('rule').items();
  const flaws = rules.flatMap((rule): Flaw[] => {
    const fault = faultOf(rule);
    if (!fault) return [];
    const effect = `drops every rule in this file, because one lacks ${fault}.`;
    return [{ subject: 'file', kind: 'rule', location: rule.location, effect, repair: `Give the rule ${fault}.` }];
  });
  return flaws.length > 0 ? { flaws } : { permissions: rules.flatMap(rulesOf) };
}

function missingPolicy(files: Files, entry: DataNode, path: string): Flaw[] {
  if (files.exists(path) || files.isIgnored(path) || files.isOutOfSight(path)) return [];
  const effect = `finds no policy at \`${excerpt(path)}\`, and goes on without it.`;
  const repair = 'Commit the policy, or correct its path.';
  return [{ subject: 'setting', kind: 'policy', location: entry.location, effect, repair }];
}

function unnamedPolicy(files: Files, path: string): Flaw[] {
  if (!files.toml(path).get('rule').exists) return [];
  const givesFlag = (other: string) =>
    MAY_START_IT.test(other) && /--(?:admin-)?policy\b/.test(files.peek(other) ?? '');
  if (files.own.some(givesFlag)) return [];
  const effect = 'does not look for policies in a repository, so these rules stop nothing.';
  const repair = `Set \`policyPaths\` in .gemini/settings.json to \`["~/${USUAL_FOLDER}", "${USUAL_FOLDER}"]\`.`;
  return [{ subject: 'file', kind: 'unnamed', location: { path, line: 1 }, effect, repair }];
}

export function readPolicies(files: Files, settings: DataNode, directory: string): AgentSettings[] {
  const policiesAt = (place: string) =>
    [place, ...files.under(place).filter((path) => directoryOf(path) === place)].filter(
      (path) => path.endsWith('.toml') && files.isFile(path),
    );
  const entries = ['policyPaths', 'adminPolicyPaths'].flatMap((key) => settings.get(key).items());
  const named = entries.flatMap((entry) => {
    const written = entry.string() ?? '';
    const path = /^[\w.][^$:]*$/.test(written) ? joinPath(directory, written) : undefined;
    return path === undefined ? [] : [{ entry, path }];
  });
  const read = named.flatMap(({ path }) => policiesAt(path));
  // A path with a variable in it may lead anywhere.
  const mayNameMore = entries.some((entry) => entry.string()?.includes('$'));
  const others = policiesAt(childPath(directory, USUAL_FOLDER)).filter((path) => !mayNameMore && !read.includes(path));
  return [
    ...read.map((path) => readPolicy(files.toml(path))),
    { flaws: named.flatMap(({ entry, path }) => missingPolicy(files, entry, path)) },
    { flaws: others.flatMap((path) => unnamedPolicy(files, path)) },
  ];
}
