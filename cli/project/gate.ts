import type { Settings } from '../../core/config/settings.js';
import { UsageError } from '../../core/errors.js';
import type { Gate } from '../../core/scoring/gate.js';

/** The flags, else the configured thresholds. Where only new findings are left, a warning is enough to fail. */
export function gateFor({ config, policy }: Settings, flags: Gate, onlyNew = false): Gate {
  const { thresholds = {} } = config;
  // A preset that does not score sets the configured minimums aside. Flags that ask for one are still an error.
  if (!policy.scoring && (flags.minScore ?? flags.minLevel) !== undefined) {
    throw new UsageError('A minimum score or level needs a preset that scores.');
  }
  const minimums = policy.scoring ? thresholds : {};
  return {
    minScore: flags.minScore ?? minimums.minScore,
    minLevel: flags.minLevel ?? minimums.minLevel,
    maxWarnings: flags.maxWarnings ?? (onlyNew ? 0 : thresholds.maxWarnings),
    onlyNew,
  };
}
