import { citeRecord, type Evidence, excerpt, type Facts, isAfter } from '../../../core/unstable.js';
import { isUpkeep, ruleChangesOf } from '../shared/rule-changes.js';

/** A repair was proposed automatically, and a rule was changed after it. */
export function repairsFedBack(facts: Facts): Evidence[] {
  const byBots = facts.records.of('pull-request').flatMap((record) => {
    const bot = isUpkeep(record) ? undefined : record.commits.find(({ repairedBy }) => repairedBy)?.repairedBy;
    return bot ? { record, claim: `${excerpt(bot)} repaired #${record.number}` } : [];
  });
  const attested = facts.records
    .of('auto-repair')
    .map((record) => ({ record, claim: 'A repair was proposed automatically' }));
  const changes = ruleChangesOf(facts);
  for (const repair of [...byBots, ...attested]) {
    const change = changes.find(({ record }) => isAfter(record, repair.record));
    if (change) return [repair, change].map(({ record, claim }) => citeRecord(record, claim));
  }
  return [];
}
