import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../../core/config/settings.js';
import type { Fate, FindingItem, FrontierItem, IssueItem, LevelItem } from '../../../core/model/frontier.js';
import type { Issue } from '../../../core/model/mx.js';
import type { Outcomes } from '../../../core/model/outcomes.js';
import type { Report } from '../../../core/model/report.js';
import { joinPath } from '../../../core/paths.js';
import { isMaskedAs } from '../../../core/secrets/mask.js';
import type { Snapshot } from '../../../core/snapshot/types.js';
import { issueItemId, optionsDigest } from './rank.js';

/** The repository at the end of a cycle. */
interface Present {
  snapshot: Snapshot;
  settings: Settings;
  /** What the user is shown. */
  report: Report;
  /** What the items' rules find when none is off, nothing is ignored and no baseline applies. */
  unfiltered: Outcomes;
  /** Undefined when no tracker was read. */
  issues?: readonly Issue[];
}

const ISSUE_FATES = { open: 'open', done: 'resolved', dropped: 'silenced' } as const;

export function fateOf(item: FrontierItem, present: Present): Fate {
  if (item.kind === 'issue') return fateOfIssue(item, present);
  const { settings } = present;
  if (!settings.registry.rules.has(item.ruleId)) return 'silenced';
  const fate = item.kind === 'level' ? fateOfLevel(item, present) : fateOfFinding(item, present);
  return fate === 'resolved' && item.options !== optionsDigest(settings, item.ruleId) ? 'silenced' : fate;
}

function fateOfIssue({ id, path }: IssueItem, { issues, snapshot }: Present): Fate {
  const issue = issues?.find((other) => issueItemId(other.id) === id);
  if (issue) return ISSUE_FATES[issue.state];
  return issues && path !== undefined && !isOnDisk(snapshot, path) ? 'silenced' : 'unknown';
}

function fateOfLevel({ submetric: id, level, ruleId }: LevelItem, { report, settings }: Present): Fate {
  const submetric = report.submetrics.find((other) => other.id === id);
  if ((submetric?.level ?? 0) >= level) return 'resolved';
  const isAsked = submetric?.status === 'rated' || submetric?.status === 'partial';
  return isAsked && settings.policy.severities[ruleId] ? 'open' : 'silenced';
}

function fateOfFinding({ id, ruleId, title, path = '' }: FindingItem, present: Present): Fate {
  const { snapshot, report, unfiltered } = present;
  const isGone = !snapshot.entries.has(path);
  const isSame = (finding: Outcomes['findings'][number]) => {
    // A finding moves with its renamed file, and gets another fingerprint.
    const hasMoved = isGone && finding.message.replaceAll(finding.location.path, path) === title;
    const wasUnmasked = finding.location.path === path && isMaskedAs(title, finding.message);
    return finding.fingerprint === id || (finding.ruleId === ruleId && (hasMoved || wasUnmasked));
  };
  if (report.findings.some(isSame)) return 'open';
  if (unfiltered.findings.some(isSame) || unfiltered.suppressed.some(({ fingerprint }) => fingerprint === id)) {
    return 'silenced';
  }
  // No rule finds anything in a file that it cannot read, or that git now ignores.
  if (unfiltered.diagnostics.some((diagnostic) => diagnostic.path === path)) return 'open';
  return isGone && isOnDisk(snapshot, path) ? 'silenced' : 'resolved';
}

function isOnDisk({ root = '' }: Snapshot, path: string): boolean {
  const inside = joinPath('', path);
  return Boolean(inside) && existsSync(join(root, inside ?? ''));
}
