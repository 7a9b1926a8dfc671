import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ScanFocus, Scanner } from '../../core/engine/scan.js';
import type { Facts } from '../../core/facts/types.js';
import type { Finding } from '../../core/model/report.js';
import { baseName } from '../../core/paths.js';
import { score } from '../../core/scoring/score.js';
import { decode } from '../../core/snapshot/decode.js';
import { entryOnDisk } from '../../core/snapshot/disk.js';
import type { Target } from '../../core/snapshot/locate.js';
import { withTexts } from '../../core/snapshot/overlay.js';
import { withoutLevelNotes } from '../../core/suppression/gaps.js';
import type { FileTree } from '../../core/syntax/files.js';
import { withoutAccepted } from '../../features/baseline/apply.js';
import { carryOver } from '../../features/baseline/carry-over.js';
import type { ProjectFlags } from '../flags.js';
import { scannerFor } from '../project/assess.js';
import { isIgnoredByGit, openSaved, type SavedState } from './saved-state.js';
import { GIT_STATE } from './watcher.js';

/** What an editor holds of a repository, by real path. */
export interface Buffers {
  texts: ReadonlyMap<string, string>;
  /** Those that were never saved. */
  drafts: string[];
}

/** The repository at one moment. It holds until the next is asked for. */
export interface Moment extends SavedState {
  facts: Facts;
  /** The files that have been opened so far. */
  opened(): string[];
  /** What a scan reports, less the notes that only restate a level. Every rule runs unless some are named. */
  findings(ruleIds?: readonly string[], pause?: ScanFocus['pause']): Promise<Finding[]>;
}

interface Loaded {
  saved: SavedState;
  scanner: Scanner;
  tree: FileTree;
  /** The unsaved texts that the scanner has seen. */
  texts: Buffers['texts'];
  moment?: Moment;
}

/** It decides which files are listed, so it counts only as it is saved. */
const isIgnoreFile = (path: string): boolean => baseName(path) === '.gitignore';

/** A buffer stays open when its file is moved away, and must not hide that. */
const listedAmong = (texts: Buffers['texts'], { project: { snapshot } }: SavedState): Buffers['texts'] =>
  new Map([...texts].filter(([path]) => snapshot.entries.get(path)?.kind === 'file' && !isIgnoreFile(path)));

const differing = (before: Buffers['texts'], after: Buffers['texts']): string[] =>
  [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));

/** A repository that changes, on the disk and in an editor. It keeps whatever a change cannot have touched. */
export class LiveRepository {
  private loaded?: Loaded;
  private isStale = false;
  private readonly edited = new Set<string>();
  /** Files whose run bit has differed from that in the index. */
  private readonly oddModes = new Set<string>();

  constructor(
    readonly target: Target,
    private readonly flags: ProjectFlags,
  ) {}

  /** Whether the next moment starts from nothing. */
  get needsLoading(): boolean {
    return this.isStale || !this.loaded;
  }

  /** Whether a folder can hold files that a scan lists. */
  mayList(path: string): boolean {
    const tree = this.loaded?.tree;
    if (!tree || tree.exists(path)) return true;
    return baseName(path) !== 'node_modules' && !tree.isIgnored(path);
  }

  /** Whether this is the text that the last moment had from the disk, or from an editor that had not changed it. */
  isAsSaved(path: string, text: string): boolean {
    const saved = this.loaded?.saved.project.snapshot.read(path);
    const texts = [text, this.loaded?.texts.get(path) ?? text];
    return texts.every((one) => decode(Buffer.from(one)) === saved);
  }

  reload(): void {
    this.isStale = true;
  }

  /** Takes note that something happened to a path on the disk, and says whether that can matter. */
  touch(path: string): boolean {
    const effect = this.effectOf(path);
    if (effect === 'text') this.edited.add(path);
    if (effect === 'all') this.reload();
    return effect !== 'none';
  }

  private effectOf(path: string): 'none' | 'text' | 'all' {
    if (this.isStale || !this.loaded || path === GIT_STATE || this.loaded.saved.settingsFiles.has(path)) return 'all';
    const { snapshot } = this.loaded.saved.project;
    const listed = snapshot.entries.get(path);
    if (!listed) {
      const isNew = this.mayList(path) && existsSync(join(this.target.root, path)) && !isIgnoredByGit(snapshot, path);
      return isNew || this.loaded.tree.isDirectory(path) ? 'all' : 'none';
    }
    const found = entryOnDisk(this.target.root, path);
    if (found && found.executable !== Boolean(listed.executable)) this.oddModes.add(path);
    const isPlain = listed.kind === 'file' && found?.kind === 'file' && !listed.sparse;
    return isPlain && !isIgnoreFile(path) && !this.oddModes.has(path) ? 'text' : 'all';
  }

  /** The last moment, unless something has changed since. It serves to look facts up, and not for another scan. */
  unchanged({ texts }: Buffers): Moment | undefined {
    if (this.isStale || !this.loaded || this.edited.size > 0) return undefined;
    return differing(this.loaded.texts, listedAmong(texts, this.loaded.saved)).length > 0
      ? undefined
      : this.loaded.moment;
  }

  /** With `only`, the claims of other documents go unchecked. No earlier moment may be in use. */
  async now({ texts: all, drafts }: Buffers, only?: ReadonlySet<string>): Promise<Moment> {
    if (this.isStale || !this.loaded) {
      this.isStale = false;
      // While it loads, any change must cause another loading.
      this.loaded = undefined;
      const saved = await openSaved(this.target, this.flags, drafts);
      const scanner = scannerFor(saved.project);
      this.loaded = { saved, scanner, tree: scanner.store.view().facts.files, texts: new Map() };
    }
    const { saved, scanner, texts: before } = this.loaded;
    const texts = listedAmong(all, saved);
    const snapshot = withTexts(saved.project.snapshot, texts);
    scanner.revise({ snapshot, edited: new Set([...this.edited, ...differing(before, texts)]), only });
    this.edited.clear();
    this.loaded.texts = texts;
    this.loaded.moment = momentOf({ ...saved, project: { ...saved.project, snapshot } }, scanner);
    return this.loaded.moment;
  }
}

function momentOf(state: SavedState, scanner: Scanner): Moment {
  const { project, baseline, problem } = state;
  const { scope, snapshot, settings } = project;
  const { policy } = settings;

  const findings: Moment['findings'] = async (ruleIds, pause) => {
    // The defaults would report what the configuration turns off.
    if (problem) return [];
    const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => ruleIds?.includes(id) ?? true));
    const outcomes = await scanner.scan({
      scope,
      rules,
      pause,
      profile: policy.profile && { agent: policy.profile.loads },
    });
    const left = baseline ? withoutAccepted(outcomes, carryOver(baseline, outcomes, snapshot)) : outcomes;
    const shown = withoutLevelNotes({ ...score(left, { ...policy, scoring: false }), submetrics: left.submetrics });
    // A report masks the secrets in a fix, and an edit needs its text as it is.
    const fixes = new Map(left.findings.map(({ fingerprint, fix }) => [fingerprint, fix]));
    return shown.map((finding) => (finding.fix ? { ...finding, fix: fixes.get(finding.fingerprint) } : finding));
  };
  return { ...state, facts: scanner.store.view().facts, opened: scanner.store.opened, findings };
}
