import type { Registry } from '../engine/registry.js';
import type { Blocker, Policy } from '../model/policy.js';
import { CAPABILITIES } from '../model/taxonomy.js';
import type { Config, Layer } from './types.js';
import { configError, requireKnown } from './validation.js';

/** Submetric ids, and the ids of their rules, each mapped to the submetric's id. */
export function submetricIdsByName({ rules }: Registry): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [ruleId, { meta }] of rules) {
    if (meta.kind === 'submetric') ids.set(meta.submetric.id, meta.submetric.id).set(ruleId, meta.submetric.id);
  }
  return ids;
}

/** Applies the weights, ladder thresholds, blockers and waivers of a configuration to a policy. */
export function overridePolicy(base: Policy, layers: readonly Layer[], merged: Config, registry: Registry): Policy {
  const submetricIds = submetricIdsByName(registry);
  const blockers = [...base.blockers, ...registry.blockers];
  const validIds = [
    ['weights', 'submetric or capability', [...submetricIds.keys(), ...Object.keys(CAPABILITIES)]],
    ['notApplicable', 'submetric', [...submetricIds.keys()]],
    ['blockers', 'blocker', blockers.map(({ id }) => id)],
  ] as const;
  for (const { config, origin } of layers) {
    for (const [key, what, valid] of validIds) {
      for (const id of Object.keys(config[key] ?? {})) requireKnown(origin, key, what, id, valid);
    }
  }

  const thresholds = { ...base.thresholds, ...merged.thresholds?.ladder };
  if (!(thresholds[2] <= thresholds[3] && thresholds[3] <= thresholds[4] && thresholds[4] <= thresholds[5])) {
    const origin = layers.findLast(({ config }) => config.thresholds?.ladder)?.origin ?? '';
    throw configError(
      origin,
      'thresholds.ladder',
      `the scores must rise with the level, and are ${Object.values(thresholds).join(', ')}.`,
    );
  }

  const byId = <T>(values: Readonly<Record<string, T>> = {}) =>
    Object.entries(values).map(([name, value]) => [submetricIds.get(name) ?? name, value] as const);
  const waivers = byId(merged.notApplicable).map(([id, waiver]) => [
    id,
    typeof waiver === 'string' ? waiver : waiver.reason,
  ]);
  return {
    ...base,
    scoring: merged.scoring ?? base.scoring,
    weights: { ...base.weights, ...Object.fromEntries(byId(merged.weights)) },
    thresholds,
    blockers: blockers.flatMap((blocker) => overrideBlocker(blocker, merged.blockers?.[blocker.id])),
    waivers: Object.fromEntries(waivers),
  };
}

function overrideBlocker(blocker: Blocker, setting: NonNullable<Config['blockers']>[string] | undefined): Blocker[] {
  if (setting === undefined) return [blocker];
  if (setting === 'off') return [];
  const check: Blocker['check'] = (standing) => {
    const verdict = blocker.check(standing);
    return verdict && { ...verdict, cap: setting };
  };
  return [{ ...blocker, cap: setting, check }];
}
