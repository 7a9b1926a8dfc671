import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { groupBy, unique } from '../../core/collections.js';
import { messageOf } from '../../core/errors.js';
import { locate } from '../../core/snapshot/locate.js';
import { hasDocumentExtension } from '../../core/syntax/markup/document.js';
import { realPath, relativePath } from '../../core/system/native-paths.js';
import { QUICK_ON_DOCUMENTS, QUICK_ON_OTHER_FILES } from '../../presets/editing.js';
import type { ProjectFlags } from '../flags.js';
import { type Buffers, LiveRepository, type Moment } from './live-repository.js';
import { afterEdit, diagnosticOf, type Mark, type MarkedFile, marksOf } from './marks.js';
import { OpenDocuments } from './open-documents.js';
import type { Publish } from './publisher.js';
import { linesOf } from './ranges.js';
import type { View } from './view.js';
import { Watcher } from './watcher.js';

/** Milliseconds of quiet before every rule runs. A repository that takes longer to scan waits longer. */
const QUIET = { least: 150, most: 1000 };
const SUPERSEDED = Symbol('superseded');

export interface Client {
  publish: Publish;
  /** Shows an error to the user. */
  tell(message: string): void;
}

/**
 * One folder of the editor's workspace. An edit is answered at once by the rules about the edited file's own lines,
 * and by every rule when the typing pauses. One piece of work runs at a time, since each revises the same facts.
 */
export class Folder {
  readonly documents: OpenDocuments;
  private readonly repository: LiveRepository;
  private readonly watcher: Watcher;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;
  private quiet = QUIET.least;
  private changes = 0;
  private isClosed = false;
  private readonly typed = new Set<string>();
  private marked = new Map<string, MarkedFile>();
  /** The files that the last whole scan opened. */
  private opened?: ReadonlySet<string>;
  private gitDirectory?: string;
  private told?: string;

  constructor(
    directory: string,
    flags: ProjectFlags,
    private readonly client: Client,
  ) {
    const target = locate(directory);
    const spelledRoot = resolve(directory, relativePath(realPath(directory), target.root));
    this.documents = new OpenDocuments(target.root, realPath(spelledRoot) === target.root ? spelledRoot : target.root);
    this.repository = new LiveRepository(target, flags);
    const onFailure = (reason: string) =>
      client.tell(`Some folders cannot be watched (${reason}), so changes made outside the editor may be missed.`);
    this.watcher = new Watcher(target.root, (path) => this.touch(path), onFailure);
    this.scanLater(0);
  }

  /** Something happened to a path on the disk. */
  touch(path: string): void {
    if (this.repository.touch(path)) this.scanLater();
  }

  /** A document was opened or edited. */
  edit(document: TextDocument): void {
    const held = this.documents.hold(document);
    if (!held) return;
    const { path, isDraft, isNew } = held;
    if (isDraft && isNew) this.repository.reload();
    else if (!this.isFollowed(path)) return;
    if (isNew && this.repository.isAsSaved(path, document.getText())) {
      void this.report(async () => this.publish(this.opened ? [path] : []));
      return;
    }
    this.typed.add(path);
    this.scanLater();
    void this.report(() => this.scanTyped());
  }

  release(uri: string): void {
    const open = this.documents.release(uri);
    if (!open) return;
    const { path, isDraft, document } = open;
    if (isDraft) this.repository.reload();
    if (this.repository.isAsSaved(path, document.getText())) this.publish([]);
    else this.scanLater();
  }

  /** Answers a request from the newest text. */
  ask<T>(answer: (view: View, marksIn: (path: string) => readonly Mark[]) => T): Promise<T> {
    return this.enqueue(async () => {
      const buffers = this.documents.buffers();
      const moment = this.repository.unchanged(buffers) ?? (await this.now(buffers));
      return answer(this.viewOf(moment, buffers), (path) => this.marked.get(path)?.marks ?? []);
    });
  }

  close(): void {
    this.isClosed = true;
    this.changes++;
    clearTimeout(this.timer);
    this.watcher.close();
    this.client.publish([]);
  }

  /** Typing in the product's source would cost a scan at each pause, so that waits until it is saved. */
  private isFollowed(path: string): boolean {
    return !this.opened || this.opened.has(path) || this.marked.has(path) || hasDocumentExtension(path);
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private report(work: () => Promise<void>): Promise<void> {
    return this.enqueue(work).catch((error) => {
      if (error === SUPERSEDED) return;
      this.marked = new Map();
      this.publish([]);
      this.tell(messageOf(error));
    });
  }

  private tell(problem?: string): void {
    if (problem !== undefined && problem !== this.told) this.client.tell(problem);
    this.told = problem;
  }

  private scanLater(delay = this.quiet): void {
    const change = ++this.changes;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.report(() => this.scanAll(change)), delay);
  }

  private async now(buffers: Buffers, only?: ReadonlySet<string>): Promise<Moment> {
    if (this.isClosed) throw SUPERSEDED;
    const cover = () => this.watcher.cover((path) => this.repository.mayList(path), this.gitDirectory);
    if (!this.repository.needsLoading) return this.repository.now(buffers, only);
    // A new folder is watched before it is listed, so that nothing falls between the two.
    if (this.opened) cover();
    const moment = await this.repository.now(buffers, only);
    this.gitDirectory = moment.project.snapshot.git?.text(['rev-parse', '--absolute-git-dir'])?.trim();
    if (!this.isClosed) cover();
    return moment;
  }

  private viewOf({ facts, project }: Moment, { texts }: Buffers): View {
    const textOf = (path: string) => texts.get(path) ?? facts.files.peek(path) ?? '';
    return { facts, project, textOf, uriOf: (path) => this.documents.uriOf(path) };
  }

  private async scanTyped(): Promise<void> {
    // Keystrokes that have already arrived are answered together.
    await nextTurn();
    const only = new Set(this.typed);
    this.typed.clear();
    if (only.size === 0) return;
    const buffers = this.documents.buffers();
    const moment = await this.now(buffers, only);
    const ruleIds = [...only].flatMap((path) =>
      hasDocumentExtension(path) ? QUICK_ON_DOCUMENTS : QUICK_ON_OTHER_FILES,
    );
    const findings = await moment.findings(ruleIds);
    for (const path of only) {
      const lines = linesOf(this.viewOf(moment, buffers).textOf(path));
      const earlier = afterEdit(this.marked.get(path) ?? { lines, marks: [] }, lines);
      const fresh = findings.filter(({ location }) => location.path === path).flatMap((it) => marksOf(it, lines));
      const marks = [...earlier.filter(({ finding }) => !ruleIds.includes(finding.ruleId)), ...fresh];
      this.marked.set(path, { lines, marks });
    }
    this.publish([...only].filter((path) => !this.typed.has(path)));
  }

  private async scanAll(change: number): Promise<void> {
    const pause = async () => {
      await nextTurn();
      if (change !== this.changes) throw SUPERSEDED;
    };
    await pause();
    const start = performance.now();
    const buffers = this.documents.buffers();
    const moment = await this.now(buffers);
    const findings = await moment.findings(undefined, pause);
    await pause();
    const { textOf } = this.viewOf(moment, buffers);
    this.marked = new Map();
    for (const [path, found] of groupBy(findings, ({ location }) => location.path)) {
      const lines = linesOf(textOf(path));
      if (moment.facts.files.isFile(path))
        this.marked.set(path, { lines, marks: found.flatMap((it) => marksOf(it, lines)) });
    }
    this.opened = new Set(moment.opened().map((path) => moment.facts.files.resolve(path) ?? path));
    this.quiet = Math.min(QUIET.most, Math.max(QUIET.least, performance.now() - start));
    this.tell(moment.problem);
    this.publish([...buffers.texts.keys()]);
    // Otherwise each letter of a path that is being typed would start a search of the history.
    moment.facts.history.prefetchAll();
  }

  /** The open documents among the `checked` files are told even when nothing has changed. */
  private publish(checked: readonly string[]): void {
    if (this.isClosed) return;
    const uriOf = (path: string) => this.documents.uriOf(path);
    const files = unique([...checked, ...this.marked.keys()]).flatMap((path) => {
      const diagnostics = this.marked.get(path)?.marks.map((mark) => diagnosticOf(mark, uriOf)) ?? [];
      const open = this.documents.at(path);
      if (open.length === 0) return { uri: uriOf(path), diagnostics };
      return open.map(({ uri, version }) => ({
        uri,
        diagnostics,
        version: checked.includes(path) ? version : undefined,
      }));
    });
    this.client.publish(files);
  }
}
