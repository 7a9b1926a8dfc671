import { list } from '../../catalog/tools/rows.js';
import { once } from '../../collections.js';
import { directoryOf, extensionOf, isWithin, overlaps } from '../../paths.js';
import { GENERATED_HEADER } from './artifacts.js';
import type { CheckContext } from './context.js';
import { TOOL_CONFIGS } from './tool-configs.js';
import type { CheckItem, RuleCheck, Suppressions } from './types.js';

interface Style {
  marker: string;
  pattern: RegExp;
  /** The form that names no rule. */
  blanket: RegExp;
  extensions: string;
  /** The tools that obey it. */
  tools: string;
  /** The tools whose settings can audit it, and the settings, flags or plugins that do. */
  auditors: string;
  audits: RegExp;
  remedy: string;
}

const ESLINT_AUDITS = new RegExp(
  list(`reportUnusedDisableDirectives, report-unused-disable, eslint-comments, noInlineConfig, no-inline-config,
    abusive-eslint-disable, max-warnings[= ]0`).join('|'),
);
const SCRIPTS = '.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .vue, .svelte';

/** Tools that reject a stale suppression unasked, such as RuboCop, Biome and PHPStan, need no row. */
const STYLES: readonly Style[] = [
  {
    marker: 'eslint-disable',
    pattern: /(?:\/\/|\/\*) ?eslint-disable/,
    blanket: /eslint-disable(?:-next-line|-line)? ?(?:\*\/|--|$)/,
    extensions: SCRIPTS,
    tools: 'eslint',
    auditors: 'ESLint',
    audits: ESLINT_AUDITS,
    remedy: 'Name the rule in each `eslint-disable` comment, and run ESLint with `--report-unused-disable-directives`',
  },
  {
    marker: '@ts-ignore',
    pattern: /\/\/ ?@ts-(?:ignore|nocheck)/,
    blanket: /@ts-/,
    extensions: SCRIPTS,
    tools: 'tsc, tsgo, vue-tsc',
    auditors: 'ESLint, Biome, oxlint',
    audits: /ban-ts-comment|noTsIgnore|prefer-ts-expect-error|typescript-eslint|"recommended": true/,
    remedy: 'Replace each `@ts-ignore` with `@ts-expect-error`, which fails once it is no longer needed',
  },
  {
    marker: '# noqa',
    pattern: /# ?noqa\b/,
    blanket: /# ?noqa(?! ?:)/,
    extensions: '.py',
    tools: 'ruff, flake8',
    auditors: 'Ruff, Flake8',
    audits: /\b(?:RUF100|RUF10?|PGH004|yesqa|flake8-noqa|disable-noqa|blanket-noqa)\b|["'](?:RUF|PGH|ALL)["']/,
    remedy: "Name the rule in each `# noqa`, and turn on Ruff's `RUF100` and `PGH004`, or the flake8-noqa plugin",
  },
  {
    marker: '# type: ignore',
    pattern: /# ?type: ?ignore\b/,
    blanket: /type: ?ignore(?!\[)/,
    extensions: '.py',
    tools: 'mypy, dmypy, pyright',
    auditors: 'mypy, Pyright, Ruff',
    audits:
      /warn.unused.ignores|ignore-without-code|reportUnnecessaryTypeIgnore|PGH003|["']PGH["']|^strict ?=|--strict\b/,
    remedy: "Turn on mypy's `warn_unused_ignores`, or Pyright's `reportUnnecessaryTypeIgnoreComment`",
  },
  {
    marker: '//nolint',
    pattern: /\/\/ ?nolint\b/,
    blanket: /nolint(?::all\b|(?!:))/,
    extensions: '.go',
    tools: 'golangci',
    auditors: 'golangci-lint',
    audits: /\bnolintlint\b|enable-all: true|default: all/,
    remedy: 'Name the linter in each `//nolint` comment, and enable `nolintlint`',
  },
  {
    marker: '#[allow(clippy::…)]',
    pattern: /#\[allow\(clippy::/,
    blanket: /clippy::all\b/,
    extensions: '.rs',
    tools: 'clippy',
    auditors: 'Clippy',
    audits: /\ballow[_-]attributes/,
    remedy: "Turn on Clippy's `allow_attributes` lint, which asks for `#[expect(…)]`",
  },
];

const MOST_OPENED = 300;
const TURNED_OFF = /^\s{0,40}(?:#|\/\/)|[:=] ?["']?(?:false|False|off|allow)\b/;
const FLAT_CONFIGS = list('js, cjs, mjs, ts, mts').map((ending) => `eslint.config.${ending}`);
const SHARED_SETTINGS = list('.pre-commit-config.yaml');

function findAudit(style: Style, checks: readonly RuleCheck[], { files, scope }: CheckContext): CheckItem | undefined {
  const call = checks.flatMap(({ chain = [] }) => chain.slice(-1)).find(({ text }) => style.audits.test(text));
  if (call) return { title: call.text, location: { path: call.path, line: call.line } };

  const names = TOOL_CONFIGS.filter(({ title }) => list(style.auditors).includes(title)).flatMap((tool) => [
    ...tool.files,
    ...tool.sections.map((section) => section.slice(0, section.indexOf(':'))),
  ]);
  const paths = files
    .named(...names, ...SHARED_SETTINGS)
    .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), scope));
  for (const path of paths.slice(0, MOST_OPENED)) {
    const lines = (files.peek(path) ?? '').split('\n');
    const index = lines.findIndex((line) => style.audits.test(line) && !TURNED_OFF.test(line));
    if (index !== -1) return { title: lines[index]?.trim() ?? '', location: { path, line: index + 1 } };
  }
  return undefined;
}

/** Opens files spread evenly over the source. */
function findComments({ pattern, blanket, extensions }: Style, { files, facts, scope }: CheckContext) {
  const wanted = list(extensions);
  const sources = facts.projects.sourceFiles.filter(
    (path) => isWithin(path, scope) && wanted.includes(extensionOf(path)),
  );
  const stride = Math.ceil(sources.length / MOST_OPENED);
  const opened = sources.filter((_, index) => index % stride === 0);
  files.prefetch(opened);
  return opened.flatMap((path) => {
    const text = files.peek(path) ?? '';
    if (!pattern.test(text) || GENERATED_HEADER.test(text.slice(0, 1000))) return [];
    return text
      .split('\n')
      .flatMap((line, index) =>
        pattern.test(line) ? [{ location: { path, line: index + 1 }, isBlanket: blanket.test(line.trimEnd()) }] : [],
      );
  });
}

export function findSuppressions(context: CheckContext, checks: readonly RuleCheck[]): Suppressions[] {
  return STYLES.flatMap((style) => {
    const tools = list(style.tools);
    const obeying = checks.filter(({ title, source }) => !source && tools.some((tool) => title.includes(tool)));
    if (obeying.length === 0) return [];
    const comments = once(() => findComments(style, context));
    const blanket = () => comments().flatMap(({ location, isBlanket }) => (isBlanket ? location : []));
    // Under a flat configuration ESLint reports a stale comment unasked, which leaves only the blanket ones.
    const reportsStale = style.tools === 'eslint' && context.files.named(...FLAT_CONFIGS).some(context.files.isOwn);
    return {
      marker: style.marker,
      remedy: style.remedy,
      audit: findAudit(style, obeying, context),
      get places() {
        return reportsStale ? blanket() : comments().map(({ location }) => location);
      },
      get blanket() {
        return blanket();
      },
    };
  });
}
