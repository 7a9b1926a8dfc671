// A parser here may refuse what the file's own tool accepts. These tests keep only the faults that every tool refuses.
import type { Diagnostic } from '../../model/evidence.js';
import { baseName, extensionOf } from '../../paths.js';

const NAMES_OF_FORMAT = new Map([
  ['JSON', ['.json', '.jsonc']],
  ['YAML', ['.yml', '.yaml']],
  ['TOML', ['.toml', 'Pipfile']],
  ['XML', ['.xml', '.csproj', '.fsproj', '.vbproj', '.props', '.targets']],
]);

/** A statement of Jinja, ERB, Go templates, Handlebars or ytt, on a line of its own. */
const TEMPLATE_STATEMENT = /^[ \t]{0,80}(?:\{%|<%|#@ |\{\{[-~ ]{0,2}(?:[#/]|(?:if|range|end|with|include)\b))/m;
/** A value that is filled in before the file is parsed. GitHub's `${{ }}` is filled in after. */
const TEMPLATE_VALUE = /(?<!\$)\{\{|\{%|<%|\$\{\w|\{(?:env|file):|@[A-Z_]{2,60}@/;
/** What git leaves in place of a large file, an encrypted file, or a link where links are turned off. */
const STAND_IN = /^version https:\/\/git-lfs\.|^\$ANSIBLE_VAULT|^[\w.-]{0,200}\/[\w./-]{1,200}$/;
/** Limits of this program, and rules of YAML 1.2 that libyaml and its ports do not enforce. */
const NO_FAULT = /nests deeper|Excessive alias|at most 1024 chars/;

const countOf = (text: string, mark: string): number => text.split(mark).length - 1;

/** libyaml lets a list, a mapping or a quoted string go on at any indentation, as long as it is closed. */
function isOnlyUnderIndented(message: string, text: string): boolean {
  if (message.includes('sufficiently indented')) {
    return countOf(text, '[') === countOf(text, ']') && countOf(text, '{') === countOf(text, '}');
  }
  const quote = /Missing closing (["'])/.exec(message)?.[1];
  const code = text.replace(/\\"|^[ \t]{0,80}#.*/gm, '');
  return quote !== undefined && countOf(code, quote) % 2 === 0;
}

function isNamedForFormat({ path, message }: Diagnostic): boolean {
  const names = NAMES_OF_FORMAT.get(/\bvalid (\w+):/.exec(message)?.[1] ?? '') ?? [];
  return names.includes(extensionOf(path)) || names.includes(baseName(path));
}

function isTemplate({ path, line = 1 }: Diagnostic, text: string): boolean {
  if (TEMPLATE_STATEMENT.test(text)) return true;
  // Task and GitHub parse their files as they are, so a bare placeholder there is a fault.
  if (/^taskfile\./i.test(baseName(path)) || path.startsWith('.github/workflows/')) return false;
  return TEMPLATE_VALUE.test(text.split('\n', line).at(-1) ?? '');
}

export function isCertainlyMalformed(diagnostic: Diagnostic, text: string): boolean {
  const { message } = diagnostic;
  if (!isNamedForFormat(diagnostic) || NO_FAULT.test(message) || STAND_IN.test(text)) return false;
  return !isTemplate(diagnostic, text) && !isOnlyUnderIndented(message, text);
}
