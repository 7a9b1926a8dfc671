// Where a suppression comment can go without changing what the file means.
import { Position, TextEdit } from 'vscode-languageserver';
import { baseName, extensionOf } from '../../core/paths.js';
import { parseFrontMatter } from '../../core/syntax/data/front-matter.js';
import { parseYaml } from '../../core/syntax/data/yaml.js';
import { parseDocument } from '../../core/syntax/markup/document.js';

const MARKDOWN = ['.md', '.mdc', '.markdown'];
const YAML = ['.yml', '.yaml'];
const HASH_FILES = /\.(?:ya?ml|toml|sh|bash|mk|just|py|rb|ini|cfg)$|^(?:gnu)?makefile$|^\.?justfile$|^dockerfile/i;
const SLASH_FILES = /\.(?:jsonc|[cm]?[jt]s|groovy|gradle|kts)$|^jenkinsfile/i;
const MAKE_FILES = /\.mk$|makefile$/i;
const FENCE = /^[\s>]*(?:```|~~~)/;

const indentOf = (line = ''): string => /^\s*/.exec(line)?.[0] ?? '';
const lineAbove = (index: number, text: string) => TextEdit.insert(Position.create(index, 0), `${text}\n`);

/**
 * The edits that add a comment for the line at `index`, or none where the file can have no comment.
 * The reason is left for the user to type, and until then the comment silences nothing.
 */
export function disablingEdits(path: string, lines: readonly string[], index: number, ruleId: string): TextEdit[] {
  if (MARKDOWN.includes(extensionOf(path))) return inMarkdown(path, lines, index, ruleId);
  const name = baseName(path);
  const isScript = /^#!.*\b(?:(?:ba|z)?sh|python3?)\b/.test(lines[0] ?? '');
  const opener = (SLASH_FILES.test(name) && '//') || ((isScript || HASH_FILES.test(name)) && '#');
  if (!opener || lines[index]?.startsWith('#!') || lines[index - 1]?.endsWith('\\')) return [];
  const comment = `${opener} fluency-lint-disable-next-line ${ruleId} -- `;
  // Make would print a comment that is indented like a recipe.
  const line = MAKE_FILES.test(name) ? comment : indentOf(lines[index]) + comment;
  if (YAML.includes(extensionOf(path)) && !keepsMeaning(lines, lines.toSpliced(index, 0, line), comment)) return [];
  return [lineAbove(index, line)];
}

/** In folded or quoted text, the comment would swallow the command after it. */
function keepsMeaning(before: readonly string[], after: readonly string[], comment: string): boolean {
  const meaningOf = (lines: readonly string[]) => JSON.stringify(parseYaml(lines.join('\n')).value);
  try {
    return meaningOf(after).replace(new RegExp(` *${comment}\\\\n`), '') === meaningOf(before);
  } catch {
    return false;
  }
}

/** A comment on a line of its own would split a table or a paragraph, and one inside code is none. */
function inMarkdown(path: string, lines: readonly string[], index: number, ruleId: string): TextEdit[] {
  const text = lines.join('\n');
  if (index + 1 < parseFrontMatter(path, text).bodyLine) return [];
  const endOf = (at: number) => Position.create(at, lines[at]?.trimEnd().length ?? 0);
  const comment = (kind: string) => `<!-- fluency-lint-${kind} ${ruleId} --  -->`;
  const code = parseDocument(path, text)
    .blocks.filter(({ kind }) => kind === 'code')
    .map(({ line, text: body }) => ({ first: line - 1, last: line - 2 + body.replace(/\n$/, '').split('\n').length }))
    .find(({ first, last }) => first <= index && index <= last);
  if (!code)
    return FENCE.test(lines[index] ?? '') ? [] : [TextEdit.insert(endOf(index), ` ${comment('disable-line')}`)];

  const [opening, closing] = [code.first - 1, code.last + 1];
  if (!FENCE.test(lines[opening] ?? '') || !FENCE.test(lines[closing] ?? '')) return [];
  const margin = /^[\s>]*/.exec(lines[opening] ?? '')?.[0] ?? '';
  return [
    lineAbove(opening, margin + comment('disable')),
    TextEdit.insert(endOf(closing), `\n${margin}<!-- fluency-lint-enable ${ruleId} -->`),
  ];
}
