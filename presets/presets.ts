import type { Defaults } from '../core/config/settings.js';
import type { Config, Pack, RuleSetting } from '../core/config/types.js';
import type { Rule } from '../core/engine/rule.js';
import { AGENT_PROFILES } from './agent-profiles.js';
import { BUILT_IN_PLUGINS, BUILT_IN_RULES, type BuiltInRule } from './built-in.js';
import { recommendedPolicy } from './policy.js';

type Setting = BuiltInRule['severity'];

/** The problem rules that an edit inside the product's source can set off. */
export const SOURCE_READERS = ['environment/undeclared-requirement', 'fast-feedback/unrun-tests'];

const stopsCommit = ({ id, rule, severity }: BuiltInRule): boolean =>
  rule.meta.kind === 'problem' && ['warn', 'error'].includes(severity) && !SOURCE_READERS.includes(id);

/** The rules that need not run for a commit which only edits the product's source. */
export const BLIND_TO_SOURCE: ReadonlySet<string> = new Set(BUILT_IN_RULES.filter(stopsCommit).map(({ id }) => id));

/** The one of those that must run when the commit removes a name that a document gives. */
export const READS_NAMES = 'context-map/dead-symbol';

const STRICTER: Record<Setting, Setting> = { off: 'off', info: 'warn', warn: 'error', error: 'error' };

function builtInRules(settingOf: (rule: BuiltInRule) => RuleSetting): Config['rules'] {
  return Object.fromEntries(BUILT_IN_RULES.map((rule) => [rule.id, settingOf(rule)]));
}

function packRules(packs: readonly Pack[]): [id: string, Rule][] {
  return packs.flatMap(({ name: pack, rules = {} }) =>
    Object.entries(rules).map(([name, rule]): [string, Rule] => [`${pack}/${name}`, rule]),
  );
}

const strictSeverity = ({ severity, strict }: BuiltInRule): Setting => strict ?? STRICTER[severity];

/** Only plain breakage is an error, and matters of judgement are notes. */
const recommended = (): Config => ({ scoring: true, rules: builtInRules(({ severity }) => severity) });

/** Each severity is one step higher. */
const strict = (): Config => ({ scoring: true, rules: builtInRules(strictSeverity) });

/** As `strict`, with the rules of every loaded pack, and a finding for any level that files could raise. */
function all(packs: readonly Pack[]): Config {
  const own = builtInRules((entry) => {
    if (entry.severity === 'off') return 'info';
    return entry.rule.meta.kind === 'submetric' ? [strictSeverity(entry), { minLevel: 5 }] : strictSeverity(entry);
  });
  return { scoring: true, rules: { ...own, ...Object.fromEntries(packRules(packs).map(([id]) => [id, 'warn'])) } };
}

/** Real defects stop a commit. Nothing is scored, and matters of judgement and sweeps of the source are left to CI. */
function preCommit(packs: readonly Pack[]): Config {
  const own = builtInRules((entry) => (stopsCommit(entry) ? 'error' : 'off'));
  const unscored = packRules(packs).flatMap(([id, rule]) => (rule.meta.kind === 'problem' ? [] : [[id, 'off']]));
  return { scoring: false, rules: { ...own, ...Object.fromEntries(unscored) } };
}

export const DEFAULTS: Defaults = {
  plugins: BUILT_IN_PLUGINS,
  presets: { recommended, strict, all, 'pre-commit': preCommit },
  base: { ...recommended(), agents: AGENT_PROFILES },
  policy: recommendedPolicy,
};
