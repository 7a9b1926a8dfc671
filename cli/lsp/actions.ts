import {
  type CodeAction,
  CodeActionKind,
  Range,
  RenameFile,
  TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { uniqueBy } from '../../core/collections.js';
import { ignoreTest } from '../../core/engine/ignore.js';
import type { Fix } from '../../core/model/fix.js';
import { excerpt } from '../../core/text.js';
import { Draft } from '../../features/fix/draft.js';
import { Refusal } from '../../features/fix/refusal.js';
import { printable } from '../../formatters/text/plain.js';
import { disablingEdits } from './disabling.js';
import { diagnosticOf, type Mark } from './marks.js';
import { linesOf } from './ranges.js';
import type { View } from './view.js';

type Offer = Required<Pick<CodeAction, 'title' | 'edit'>>;

/** The quick fixes for some marks of one file, and then the ways to disable them. */
export function actionsFor(marks: readonly Mark[], view: View, canRename: boolean): CodeAction[] {
  const offered = (offerFor: (mark: Mark) => Offer | undefined, isPreferred: boolean) =>
    marks.flatMap((mark) => {
      const offer = offerFor(mark);
      if (!offer) return [];
      const diagnostics = [diagnosticOf(mark, view.uriOf)];
      return { ...offer, title: printable(offer.title), kind: CodeActionKind.QuickFix, diagnostics, isPreferred };
    });
  const actions = [
    ...offered(({ finding: { fix } }) => fix && fixOffer(fix, view, canRename), true),
    ...offered((mark) => disablingOffer(mark, view), false),
  ];
  return uniqueBy(actions, ({ edit }) => JSON.stringify(edit));
}

function editing(path: string, edits: TextEdit[], { uriOf, textOf }: View): WorkspaceEdit {
  const lineEnd = /\r\n?|\n/.exec(textOf(path))?.[0] ?? '\n';
  const written = edits.map(({ range, newText }) => ({ range, newText: linesOf(newText).join(lineEnd) }));
  return { changes: { [uriOf(path)]: written } };
}

function disablingOffer({ finding: { ruleId, location }, range }: Mark, view: View): Offer | undefined {
  if (view.project.settings.registry.rules.get(ruleId)?.meta.auditsSuppressions) return undefined;
  const edits = disablingEdits(location.path, linesOf(view.textOf(location.path)), range.start.line, ruleId);
  if (edits.length === 0) return undefined;
  return { title: `Disable ${ruleId} here, with a reason`, edit: editing(location.path, edits, view) };
}

function fixOffer(fix: Fix, view: View, canRename: boolean): Offer | undefined {
  const { snapshot, settings } = view.project;
  const isIgnored = ignoreTest(settings.config.ignore ?? []);
  const path = snapshot.resolve(fix.path) ?? '';
  // The protocol has no way to set a run bit.
  if (snapshot.entries.get(path)?.kind !== 'file' || isIgnored(path) || fix.kind === 'executable') return undefined;
  if (fix.kind === 'rename') {
    if (!canRename || !isSafe(fix, new Draft(snapshot.root ?? '', snapshot, isIgnored))) return undefined;
    const documentChanges = [RenameFile.create(view.uriOf(path), view.uriOf(fix.to))];
    return { title: `Rename ${path} to ${fix.to}`, edit: { documentChanges } };
  }
  const lines = linesOf(view.textOf(path));
  if (fix.kind === 'append') {
    const end = { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 };
    const edit = TextEdit.insert(end, end.character > 0 ? `\n${fix.text}` : fix.text);
    return { title: `Add "${excerpt(fix.text)}" to ${path}`, edit: editing(path, [edit], view) };
  }
  const range = rangeOfReplaced(fix, lines);
  const title = `Replace "${excerpt(fix.from)}" with "${excerpt(fix.to)}"`;
  return range && { title, edit: editing(path, [TextEdit.replace(range, fix.to)], view) };
}

function isSafe(fix: Fix, draft: Draft): boolean {
  try {
    draft.apply(fix);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** As with `--fix`, the text must stand there exactly once. */
function rangeOfReplaced({ line, from }: Extract<Fix, { kind: 'replace' }>, lines: readonly string[]) {
  const parts = linesOf(from);
  const first = line - 1;
  const [before = '', ...after] = lines
    .slice(first, first + parts.length)
    .join('\n')
    .split(parts.join('\n'));
  if (from === '' || after.length !== 1) return undefined;
  const end = parts.length === 1 ? before.length + from.length : (parts.at(-1)?.length ?? 0);
  return Range.create(first, before.length, first + parts.length - 1, end);
}
