// What the tables of packages and of repositories have in common.
import type { Brief, Fleet, FleetFix, Workspaces } from '../../core/model/overview.js';
import { CAPABILITIES, type CapabilityId } from '../../core/model/taxonomy.js';
import { overrideText, signed } from '../text/plain.js';

export interface Column {
  /** For programs. */
  id: string;
  title: string;
  /** For a terminal. */
  short: string;
  value(row: Brief): number | null;
  text(value: number): string;
}

export interface Row extends Brief {
  name: string;
  error?: string | null;
}

const SHORT_TITLES: Record<CapabilityId, string> = {
  'context-map': 'Map',
  environment: 'Env',
  'fast-feedback': 'Feedback',
  'quality-gates': 'Gates',
  'change-safety': 'Safety',
};

const capabilityColumn = (id: CapabilityId): Column => ({
  id,
  title: CAPABILITIES[id],
  short: SHORT_TITLES[id],
  value: ({ capabilities }) => capabilities.find((capability) => capability.id === id)?.score ?? null,
  text: (value) => value.toFixed(0),
});

export const COLUMNS: readonly Column[] = [
  { id: 'score', title: 'Score', short: 'Score', value: ({ score }) => score, text: (value) => value.toFixed(1) },
  { id: 'level', title: 'Level', short: 'Level', value: ({ level }) => level, text: (value) => `L${value}` },
  ...(Object.keys(CAPABILITIES) as CapabilityId[]).map(capabilityColumn),
  { id: 'errors', title: 'Errors', short: 'Err', value: ({ findings }) => findings.error, text: String },
  { id: 'warnings', title: 'Warnings', short: 'Warn', value: ({ findings }) => findings.warn, text: String },
  { id: 'suppressed', title: 'Suppressed', short: 'Supp', value: ({ suppressed }) => suppressed, text: String },
];

/** A repository that was not scanned has no figures, not zeroes. */
export const valueIn = (row: Row, column: Column): number | null => (row.error ? null : column.value(row));

export function textIn(row: Row, column: Column): string {
  const value = valueIn(row, column);
  return value === null ? '-' : column.text(value);
}

export const byScore = <T extends Brief>(rows: readonly T[]): T[] =>
  rows.toSorted((a, b) => (b.score ?? -1) - (a.score ?? -1));

export const packageRows = ({ packages }: Workspaces): Row[] => packages.map((row) => ({ ...row, name: row.path }));

export const repositories = (count: number): string => `${count} ${count === 1 ? 'repository' : 'repositories'}`;

export function fleetHeadline({ summary: { scanned, errors, meanScore }, shard, agent }: Fleet): string {
  const parts = [
    shard && `Shard ${shard.index}/${shard.count}`,
    `${repositories(scanned)} scanned${agent ? ` for ${agent}` : ''}`,
    errors > 0 && `${errors} not scanned`,
    meanScore !== null && `mean score ${meanScore.toFixed(1)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function gainText({ points, repos, unblocks }: FleetFix): string {
  const lifted = unblocks > 0 ? `, and lifts a blocker in ${unblocks}` : '';
  return `${signed(points)} on the mean score, from ${repositories(repos.length)}${lifted}`;
}

export const FIXES_TITLE = 'Fixes that gain most';
export const USUAL_FIXES = 5;

export const overrideLines = ({ overrides }: Pick<Fleet, 'overrides'>): string[] => overrides.map(overrideText);
