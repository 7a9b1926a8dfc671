import { codeDraft, type Draft, dedent, findLine, indentOf, isBlank, rowDraft } from './draft.js';
import { readInline } from './inline.js';

const ADORNMENT = /^([=\-~^"'`#*+_.:])\1{2,}$/;
const LIST_MARKER = /^(?:[-*+•]|(\d+|#)[.)]) +/;
const DIRECTIVE = /^\.\. ([\w:-]+)::(.*)$/s;
const LINK_TARGET = /^\.\. _([^:]+): +(\S+)$/;
const OPTION = /^\s+:[\w-]+:/;
const GRID_RULE = /^\+[-=][-=+]+$/;
const SIMPLE_TABLE_RULE = /^=+ [= ]+$/;
const INTERPRETED = /``([^`]+)``|(?::([\w:]{1,30}):)?`([^`]+)`(_{0,2})/g;

const CODE_DIRECTIVES = ['code', 'code-block', 'sourcecode', 'prompt', 'parsed-literal'];
const FILE_DIRECTIVES = ['include', 'literalinclude', 'image', 'figure'];
const HIDDEN_DIRECTIVES = ['raw', 'toctree', 'meta', 'index', 'highlight', 'contents'];

/** A reader takes the index of a line, and gives that of the first line after its construct. */
type Reader = (index: number) => number | undefined;

export function readRestructuredText(text: string): Draft[] {
  const lines = text.split('\n').map((line) => line.replaceAll('\t', '        ').trimEnd());
  const at = (index: number) => lines[index] ?? '';
  const targets = linkTargets(lines);
  const inline = (source: string, index: number) => readInline(toMarkdown(source, targets), index + 1);
  const drafts: Draft[] = [];
  const headingStyles: string[] = [];
  let listIndents: number[] = [];

  const endOfIndented = (start: number, indent: number) =>
    findLine(lines, start, (line) => !isBlank(line) && indentOf(line) <= indent);

  function addCode(from: number, indent: number, language?: string): number {
    const start = findLine(lines, from, (line) => !isBlank(line));
    const end = endOfIndented(start, indent);
    drafts.push(codeDraft(start + 1, dedent(lines.slice(start, end)), language));
    return end;
  }

  const heading: Reader = (index) => {
    const hasOverline = ADORNMENT.test(at(index)) && at(index + 2) === at(index) && !isBlank(at(index + 1));
    const title = hasOverline ? index + 1 : index;
    if (!hasOverline && ADORNMENT.test(at(index))) return index + 1;
    if (!ADORNMENT.test(at(title + 1))) return undefined;
    const style = `${at(title + 1)[0]}${hasOverline}`;
    if (!headingStyles.includes(style)) headingStyles.push(style);
    const depth = headingStyles.indexOf(style) + 1;
    drafts.push({ kind: 'heading', line: title + 1, depth, ...inline(at(title).trim(), title) });
    return title + 2;
  };

  const explicitMarkup: Reader = (index) => {
    const line = at(index).trim();
    if (line !== '..' && !line.startsWith('.. ')) return undefined;
    const indent = indentOf(at(index));
    const [, name, rest = ''] = DIRECTIVE.exec(line) ?? [];
    if (name === undefined || HIDDEN_DIRECTIVES.includes(name)) return endOfIndented(index + 1, indent);
    const argument = rest.trim();
    const body = findLine(lines, index + 1, (next) => !OPTION.test(next));
    if (CODE_DIRECTIVES.includes(name)) return addCode(body, indent, argument.split(' ')[0]);
    const source = FILE_DIRECTIVES.includes(name) ? `\`<${argument}>\`_` : argument;
    drafts.push({ kind: 'paragraph', line: index + 1, ...inline(source, index) });
    return body;
  };

  const table: Reader = (index) => {
    const rule = at(index).trim();
    const isGrid = GRID_RULE.test(rule);
    if (!isGrid && !SIMPLE_TABLE_RULE.test(rule)) return undefined;
    const end = findLine(lines, index, isBlank);
    const starts = [...at(index).matchAll(/=+/g)].map((column) => column.index);
    const isRule = (line: string) => GRID_RULE.test(line.trim()) || SIMPLE_TABLE_RULE.test(line.trim());
    let header: string[] | undefined;
    for (let row = index + 1; row < end; row++) {
      if (isRule(at(row))) continue;
      const sources = isGrid ? at(row).split('|').slice(1, -1) : starts.map((x, n) => at(row).slice(x, starts[n + 1]));
      const cells = sources.map((source) => inline(source.trim(), row));
      const isHeader = row === index + 1 && row + 2 < end && isRule(at(row + 1)) && at(row + 1).includes('=');
      if (isHeader) header = cells.map((cell) => cell.text);
      else drafts.push(rowDraft(row + 1, cells, header));
    }
    return end;
  };

  function prose(index: number): number {
    const indent = indentOf(at(index));
    const marker = LIST_MARKER.exec(at(index).trim());
    listIndents = [...listIndents.filter((outer) => outer < indent), ...(marker ? [indent] : [])];
    const endsBlock = (line: string) => isBlank(line) || LIST_MARKER.test(line.trim()) || DIRECTIVE.test(line.trim());
    const end = findLine(lines, index + 1, endsBlock);
    const markerWidth = marker?.[0].length ?? 0;
    const source = lines
      .slice(index, end)
      .map((line) => line.trim())
      .join('\n')
      .slice(markerWidth);
    const content = {
      line: index + 1,
      depth: listIndents.length || undefined,
      ...inline(source.replace(/::$/, ':'), index),
    };
    drafts.push(
      marker ? { kind: 'list-item', ordered: Boolean(marker[1]), ...content } : { kind: 'paragraph', ...content },
    );
    return source.endsWith('::') ? addCode(end, indent + markerWidth) : end;
  }

  for (let index = 0; index < lines.length; ) {
    index = isBlank(at(index)) ? index + 1 : (explicitMarkup(index) ?? table(index) ?? heading(index) ?? prose(index));
  }
  return drafts;
}

function linkTargets(lines: readonly string[]): Map<string, string> {
  const targets = new Map<string, string>();
  for (const line of lines) {
    const [, name, target] = LINK_TARGET.exec(line) ?? [];
    if (name && target) targets.set(name.replaceAll('`', '').toLowerCase(), target);
  }
  return targets;
}

function toMarkdown(source: string, targets: ReadonlyMap<string, string>): string {
  return source.replace(INTERPRETED, (_, literal?: string, role?: string, content = '', underscores = '') => {
    if (literal !== undefined) return `\`${literal}\``;
    const [label = '', explicit] = String(content).replace(/>$/, '').split('<');
    if (role === 'doc') return `[${label.trim()}](<${explicit ?? label}.rst>)`;
    if (role === 'ref') return label;
    if (!underscores) return `\`${content}\``;
    const target = explicit ?? targets.get(label.toLowerCase());
    return target ? `[${label.replace(/ $/, '') || target}](<${target}>)` : label;
  });
}
