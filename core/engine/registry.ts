import { toolRowsOf } from '../catalog/agents/command-lines.js';
import { AGENTS } from '../catalog/agents/table.js';
import { BUILT_IN_KNOWLEDGE, type Knowledge } from '../catalog/knowledge.js';
import { once } from '../collections.js';
import { UsageError } from '../errors.js';
import type { Blocker } from '../model/policy.js';
import type { Formatter } from '../model/report.js';
import type { Plugin } from './plugin.js';
import type { Rule } from './rule.js';

/** The rules and the knowledge that a scan works with. */
export interface Registry {
  rules: ReadonlyMap<string, Rule>;
  knowledge: Knowledge;
  /** The agents of `knowledge`, which a configuration can name without loading the rest. */
  agents: Knowledge['agents'];
  /** What packs bring, under namespaced ids. */
  blockers: readonly Blocker[];
  formatters: Readonly<Record<string, Formatter>>;
}

export function createRegistry(plugins: readonly Plugin[]): Registry {
  const rules = new Map<string, Rule>();
  const submetricIds = new Set<string>();
  for (const plugin of plugins) {
    for (const [name, rule] of Object.entries(plugin.rules ?? {})) {
      const id = `${plugin.name}/${name}`;
      if (rules.has(id)) throw new UsageError(`Two packs define the rule "${id}".`);
      if (rule.meta.kind === 'submetric') {
        if (submetricIds.has(rule.meta.submetric.id))
          throw new UsageError(`The rule "${id}" takes the id of the submetric ${rule.meta.submetric.id}.`);
        submetricIds.add(rule.meta.submetric.id);
      }
      rules.set(id, rule);
    }
  }

  const blockers = plugins.flatMap(({ name, blockers = [] }) =>
    blockers.map((blocker) => ({ ...blocker, id: `${name}/${blocker.id}` })),
  );
  const formatters = plugins.flatMap(({ name, formatters = {} }) =>
    Object.entries(formatters).map(([id, format]) => [`${name}/${id}`, format]),
  );
  const agents = [...plugins.toReversed().flatMap((plugin) => plugin.agents ?? []), ...AGENTS];
  // A commit that needs no rule never loads the catalog.
  const knowledge = once(() => knowledgeOf(plugins, agents));
  return {
    rules,
    get knowledge() {
      return knowledge();
    },
    agents,
    blockers,
    formatters: Object.fromEntries(formatters),
  };
}

function knowledgeOf(plugins: readonly Plugin[], agents: Knowledge['agents']): Knowledge {
  // The first match wins in each table, so a later pack overrides an earlier one and the built-in rows.
  const sources: Partial<Knowledge>[] = [...plugins.toReversed(), BUILT_IN_KNOWLEDGE];
  return {
    tools: sources.flatMap((source) => [...(source.agents ?? []).flatMap(toolRowsOf), ...(source.tools ?? [])]),
    taskRunners: sources.flatMap((source) => source.taskRunners ?? []),
    wrappers: sources.flatMap((source) => source.wrappers ?? []),
    interpreters: sources.flatMap((source) => source.interpreters ?? []),
    hookManagers: sources.flatMap((source) => source.hookManagers ?? []),
    hosts: sources.flatMap((source) => source.hosts ?? []),
    ciReaders: sources.flatMap((source) => source.ciReaders ?? []),
    ecosystems: sources.flatMap((source) => source.ecosystems ?? []),
    agents,
    vocabularies: sources.flatMap((source) => source.vocabularies ?? []),
  };
}
