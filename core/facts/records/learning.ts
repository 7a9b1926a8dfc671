// Whether failures and agent work lead to changes in the rules and the guidance.
import { groupBy, once } from '../../collections.js';
import { type Observations, type ObservedRecord, type PullRequestRecord, recordsOf } from '../../observed/types.js';
import { excerpt } from '../../text.js';
import type { Facts } from '../types.js';
import { isCheckOf } from './check-names.js';
import { citeLatest, citeRecord, isAfter } from './cite.js';
import type { Records } from './types.js';

const RECURRING = 2;

interface RuleChange {
  record: ObservedRecord;
  claim: string;
  /** How many failures came before it. */
  failures: number;
}

/** A bot that bumps versions touches the same files, and has learned nothing. */
const isUpkeep = ({ author = '', agents }: PullRequestRecord) => author.endsWith('[bot]') && agents.length === 0;

/** The files that hold nothing but rules. A manifest changes for many other reasons. */
function ruleFilesOf({ checks, projects }: Facts): Set<string> {
  const manifests = new Set(projects.all.map(({ location }) => location.path));
  const paths = [
    ...checks.configured().map(({ location }) => location.path),
    ...checks.all.flatMap((it) => it.source ?? []),
  ];
  return new Set(paths.filter((path) => !manifests.has(path)));
}

/** The most requests that one rule check has failed. */
function mostFailures(requests: readonly PullRequestRecord[]): number {
  const names = requests.flatMap(({ commits }) => [...new Set(commits.flatMap((it) => it.failedChecks ?? []))]);
  const groups = groupBy(
    names.filter((name) => isCheckOf('rule', name)),
    (name) => name,
  );
  return Math.max(0, ...[...groups.values()].map((group) => group.length));
}

function ruleChangesOf(observations: Observations, facts: Facts): RuleChange[] {
  const requests = recordsOf(observations, 'pull-request');
  const ruleFiles = once(() => ruleFilesOf(facts));
  const merged = requests.flatMap((record, index) => {
    const path = isUpkeep(record) ? undefined : record.paths.find((each) => ruleFiles().has(each));
    if (path === undefined) return [];
    return {
      record,
      claim: `#${record.number} changed the rules in ${path}`,
      failures: mostFailures(requests.slice(0, index)),
    };
  });
  const attested = recordsOf(observations, 'rule-update')
    .filter(({ path }) => facts.files.exists(path))
    .map((record) => ({ record, claim: `The rules in ${record.path} were changed`, failures: record.failures }));
  return [...merged, ...attested];
}

type LearningRecords = Pick<Records, 'guidanceUpdates' | 'coverage' | 'ruleUpdates' | 'repairsFedBack'>;

export function learningRecords(observations: Observations, facts: Facts): LearningRecords {
  const requests = recordsOf(observations, 'pull-request');
  const ruleChanges = once(() => ruleChangesOf(observations, facts));
  // A README changes with the product. These are the documents that are there for agents.
  const agentGuidance = once(
    () => new Set(facts.guidance.documents.filter(({ kind }) => kind !== 'readme').map(({ path }) => path)),
  );
  const isGuidance = (path: string) => agentGuidance().has(facts.files.resolve(path) ?? path);

  return {
    guidanceUpdates: () => [
      ...citeLatest(
        recordsOf(observations, 'guidance-edit').filter(({ path }) => isGuidance(path)),
        ({ path }) => `${path} was updated during an agent's work`,
      ),
      ...citeLatest(
        requests.filter(({ agents, paths }) => agents.length > 0 && paths.some(isGuidance)),
        ({ number, paths }) => `An agent's work in #${number} updated ${paths.find(isGuidance)}`,
      ),
    ],
    coverage() {
      const checkOf = ({ checks }: PullRequestRecord) =>
        checks.find(({ name, result }) => result !== 'other' && isCheckOf('coverage', name));
      return [
        ...citeLatest(
          recordsOf(observations, 'coverage').slice(-1),
          ({ percent }) => `Coverage was measured at ${percent}%`,
        ),
        ...citeLatest(
          requests.filter(checkOf).slice(-1),
          (request) => `"${excerpt(checkOf(request)?.name ?? '', 60)}" reported on #${request.number}`,
        ),
      ];
    },
    ruleUpdates: () =>
      ruleChanges()
        .filter(({ failures }) => failures >= RECURRING)
        .slice(-1)
        .map(({ record, claim, failures }) => citeRecord(record, `${claim} after ${failures} failures of one check`)),
    repairsFedBack() {
      const byBots = requests.flatMap((record) => {
        const bot = isUpkeep(record) ? undefined : record.commits.find(({ repairedBy }) => repairedBy)?.repairedBy;
        return bot ? { record, claim: `${excerpt(bot)} repaired #${record.number}` } : [];
      });
      const attested = recordsOf(observations, 'auto-repair').map((record) => ({
        record,
        claim: 'A repair was proposed automatically',
      }));
      for (const repair of [...byBots, ...attested]) {
        const change = ruleChanges().find(({ record }) => isAfter(record, repair.record));
        if (change) return [repair, change].map(({ record, claim }) => citeRecord(record, claim));
      }
      return [];
    },
  };
}
