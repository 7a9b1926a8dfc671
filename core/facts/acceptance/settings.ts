import type { Files } from '../../syntax/files.js';
import type { Facts } from '../types.js';
import { BORS_FILES, MERGIFY_FILES, ruleOfType, rulesetsOf } from './branch-rules.js';
import type { AcceptanceItem } from './types.js';

const HOST_FOLDERS = ['', '.github/', '.gitlab/', '.gitea/', 'docs/'];

const REVIEW_FILES: readonly [title: string, names: readonly string[]][] = [
  ['Code owners', ['CODEOWNERS', 'OWNERS']],
  ['A request template', ['pull_request_template.md', 'pull_request_template', 'merge_request_templates']],
  [
    'A review tool',
    [
      '.coderabbit.yaml',
      '.coderabbit.yml',
      '.pr_agent.toml',
      '.pullapprove.yml',
      '.gitreview',
      'Dangerfile',
      'dangerfile.js',
      'dangerfile.ts',
    ],
  ],
];

export function reviewSettingsOf(files: Files): AcceptanceItem[] {
  return REVIEW_FILES.flatMap(([title, names]) => {
    const found = HOST_FOLDERS.flatMap((folder) =>
      names.flatMap((name) => files.findIgnoringCase(folder + name) ?? []),
    );
    const path = found
      .flatMap((each) => (files.isDirectory(each) ? files.under(each) : [each]))
      .find((each) => files.peek(each)?.trim());
    return path ? [{ title, location: { path, line: 1 } }] : [];
  });
}

export function mergeQueuesOf({ files, ci }: Facts): AcceptanceItem[] {
  const job = ci.jobs.find(({ triggers }) => triggers.includes('merge-queue'));
  const settings = [
    ...rulesetsOf(files).flatMap((ruleset) => ruleOfType(ruleset, 'merge_queue') ?? []),
    ...MERGIFY_FILES.map((path) => files.yaml(path).get('queue_rules')),
    ...BORS_FILES.map((path) => files.toml(path).get('status')),
    files.yaml('.aviator/config.yml').get('merge_rules'),
    files.toml('.kodiak.toml').get('merge'),
  ].filter((node) => node.exists);
  return [
    ...(job ? [{ title: `The job "${job.name}" runs for a merge queue`, location: job.location }] : []),
    ...settings.map(({ location }) => ({ title: 'A merge queue is configured', location })),
  ];
}
