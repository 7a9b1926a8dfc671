import { loadSettings, openSnapshot, scan, score } from '../../index.js';

/** The report of one rule on a folder, or on files in memory, under the default settings. */
export async function reportOf(ruleId, source) {
  const snapshot = await openSnapshot(typeof source === 'string' ? { root: source } : { files: source });
  const { registry, policy } = await loadSettings({ snapshot, configFile: false });
  const outcomes = await scan({ snapshot, registry, rules: { [ruleId]: {} } });
  return score(outcomes, { ...policy, scoring: false });
}
