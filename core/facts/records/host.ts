import { uniqueBy } from '../../collections.js';
import { type Observations, recordsOf } from '../../observed/types.js';
import { excerpt, listOf } from '../../text.js';
import type { Facts } from '../types.js';
import { isCheckOf } from './check-names.js';
import { citeRecord } from './cite.js';
import type { HostRequirements, Records } from './types.js';

export function requirementsOf(observations: Observations): HostRequirements {
  const rules = recordsOf(observations, 'branch-rules').at(-1);
  if (!rules) return { answer: [] };
  const branch = excerpt(rules.branch);
  const shown = (holds: boolean | undefined, what: string) => {
    if (holds === undefined) return undefined;
    return holds ? [citeRecord(rules, `The host requires ${what} before a merge into ${branch}`)] : [];
  };
  const names = listOf((rules.checks ?? []).map((name) => `"${excerpt(name, 40)}"`));
  const required = {
    checks: shown(rules.requiresChecks, names ? `${names} to pass` : 'passing checks'),
    approval: shown(rules.requiresOwners || rules.requiresApproval, 'an approval'),
    pullRequest: shown(rules.requiresPullRequest, 'a pull request'),
    mergeQueue: shown(rules.mergeQueue, 'a turn in the merge queue'),
  };
  return { ...required, answer: [citeRecord(rules, `The host was asked for the rules of ${branch}`)] };
}

type HostRecords = Pick<Records, 'hostChecks'>;

export function hostRecords(observations: Observations, facts: Facts): HostRecords {
  const requests = recordsOf(observations, 'pull-request');
  return {
    hostChecks(kind) {
      const failed = new Set(requests.flatMap(({ commits }) => commits.flatMap((it) => it.failedChecks ?? [])));
      // A green job whose definition was opened may be one that cannot fail, and the files tell that better.
      const isUnopened = (name: string, app = '') => {
        const jobs = facts.ci.jobs.filter(({ preMerge }) => preMerge);
        const opened = jobs.find((job) => !job.external && name.includes(job.name));
        if (opened) return !opened.mask && failed.has(name);
        return app !== 'github-actions' || failed.has(name) || jobs.some(({ external }) => external);
      };
      const seen = requests
        .toReversed()
        .flatMap((request) =>
          request.checks
            .filter(({ name, app, result }) => result === 'passed' && isCheckOf(kind, name) && isUnopened(name, app))
            .map(({ name }) => ({ name, request })),
        );
      return uniqueBy(seen, ({ name }) => name)
        .slice(0, 2)
        .map(({ name, request }) =>
          citeRecord(request, `The check "${excerpt(name, 60)}" passed before #${request.number} was merged`),
        );
    },
  };
}
