import type { BranchRule, Host } from '../../catalog/hosts/types.js';
import { unique } from '../../collections.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Facts } from '../types.js';
import type { AcceptanceItem } from './types.js';

const REVIEW_FILES = [
  ['owners', 'Code owners'],
  ['templates', 'A request template'],
  ['settings', 'A review tool'],
] as const;

export function reviewSettingsOf(files: Files, hosts: readonly Host[]): AcceptanceItem[] {
  const folders = ['', ...hosts.flatMap(({ folder }) => folder ?? []), 'docs'];
  return REVIEW_FILES.flatMap(([kind, title]) => {
    const names = unique(hosts.flatMap(({ reviewFiles }) => reviewFiles?.[kind] ?? []));
    const path = folders
      .flatMap((folder) => names.flatMap((name) => files.findIgnoringCase(childPath(folder, name)) ?? []))
      .flatMap((each) => (files.isDirectory(each) ? files.under(each) : [each]))
      .find((each) => files.peek(each)?.trim());
    return path ? [{ title, location: { path, line: 1 } }] : [];
  });
}

export const branchRulesOf = (files: Files, hosts: readonly Host[]): BranchRule[] =>
  hosts
    .flatMap((host) => host.branchRules?.(files) ?? [])
    .filter((rule) => rule.requiresChecks || rule.requiresApproval);

export function mergeQueuesOf({ files, ci, knowledge }: Facts): AcceptanceItem[] {
  const job = ci.jobs.find(({ triggers }) => triggers.includes('merge-queue'));
  const settings = knowledge.hosts.flatMap((host) => host.mergeQueues?.(files) ?? []);
  return [
    ...(job ? [{ title: `The job "${job.name}" runs for a merge queue`, location: job.location }] : []),
    ...settings.map((location) => ({ title: 'A merge queue is configured', location })),
  ];
}
