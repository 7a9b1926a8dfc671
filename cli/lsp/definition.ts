import { type Location, type Position, Range } from 'vscode-languageserver';
import { definitionOf } from '../../core/catalog/ecosystems/definitions.js';
import { ecosystemsOf } from '../../core/catalog/ecosystems/lookup.js';
import { createPlacer } from '../../core/engine/findings.js';
import { namesakesFirst } from '../../core/facts/history/present-names.js';
import type { PathMention } from '../../core/facts/references/types.js';
import { hasAnchor } from '../../core/syntax/markup/anchors.js';
import { isCompoundName } from '../../core/syntax/names.js';
import { lineFinder } from '../../core/text.js';
import { commandAt, rangeAround } from './commands-at.js';
import { linesOf, rangeOn } from './ranges.js';
import type { View } from './view.js';

const MOST_DEFINITIONS = 10;

/** Where the path, the task or the symbol under the cursor is defined. */
export function definitionsAt(path: string, cursor: Position, view: View): Location[] {
  const line = linesOf(view.textOf(path))[cursor.line] ?? '';
  const mention = view.facts.references
    .pathsIn(path)
    .find((it) => it.line === cursor.line + 1 && it.match?.target !== undefined && isUnder(it, line, cursor));
  if (mention) return [fileOf(mention, view)];
  const tasks = taskAt(path, cursor, view);
  if (tasks.length > 0) return tasks;
  const isGuidance = view.facts.guidance.documents.some((document) => document.path === path);
  return isGuidance ? symbolAt(line, cursor, view) : [];
}

const isUnder = ({ text, label }: PathMention, line: string, cursor: Position): boolean =>
  [text, label ?? ''].some((part) => rangeAround(part, line, cursor));

/** An editor cannot open a folder, so its README or its first file stands for it. */
function fileOf({ match, text }: PathMention, { facts, uriOf }: View): Location {
  const { path } = createPlacer(facts.files, '')({ path: match?.target ?? '', line: 1 });
  const index = Math.max(1, lineNamedBy(text, path, facts)) - 1;
  return { uri: uriOf(path), range: Range.create(index, 0, index, 0) };
}

function lineNamedBy(written: string, path: string, { guidance }: View['facts']): number {
  const [, number] = /(?:#L|:)(\d+)[\dL:-]*$/.exec(written) ?? [];
  if (number) return Number(number);
  const [, fragment] = written.split('#');
  const document = fragment ? guidance.parse(path) : undefined;
  const heading = document?.blocks.find((block) => hasAnchor({ ...document, blocks: [block] }, '', fragment ?? ''));
  return heading?.line ?? 1;
}

function taskAt(path: string, cursor: Position, view: View): Location[] {
  const { command } = commandAt(path, cursor, view) ?? {};
  if (!command) return [];
  const line = linesOf(view.textOf(path))[cursor.line] ?? '';
  const others = command.tasks.filter(({ location }) => location.path !== path || location.line !== cursor.line + 1);
  const task = others.find(({ name }) => rangeAround(name, line, cursor)) ?? others[0];
  const place = task?.location ?? (command.scripts[0] && { path: command.scripts[0], line: 1 });
  if (!place) return [];
  const range = rangeOn(linesOf(view.textOf(place.path)), place.line, task ? [task.name] : []);
  return [{ uri: view.uriOf(place.path), range }];
}

/** A plain word counts only inside a code span. */
function symbolAt(line: string, { character }: Position, view: View): Location[] {
  const word = [...line.matchAll(/\b[A-Za-z_]\w*/g)].find(
    ({ 0: text, index }) => index <= character && character <= index + text.length,
  );
  const isCode = line.slice(0, word?.index).split('`').length % 2 === 0;
  if (!word || !(isCode || isCompoundName(word[0]))) return [];
  const [name] = word;
  const { files, projects, knowledge } = view.facts;
  const programs = [...projects.sourceFiles, ...files.own.filter(ecosystemsOf(knowledge).isProgram)];
  const found: Location[] = [];
  for (const path of namesakesFirst(programs, [name])) {
    const text = files.peek(path) ?? '';
    const offset = definitionOf(name, text);
    if (offset === undefined) continue;
    found.push({ uri: view.uriOf(path), range: rangeOn(linesOf(text), lineFinder(text)(offset), [name]) });
    if (found.length === MOST_DEFINITIONS) break;
  }
  return found;
}
