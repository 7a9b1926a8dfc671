// Writes docs/rules.md and docs/rules/ from the rules' metadata, and the table of verified agents.
// With --check, fails when they are out of date.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { optionSchemas } from '../core/config/rule-settings.js';
import { CAPABILITIES, FAMILIES } from '../core/model/taxonomy.js';
import { table } from '../formatters/text/markdown.js';
import { BUILT_IN_RULES } from '../presets/built-in.js';
import { DEFAULTS } from '../presets/presets.js';
import { agentPage } from './agent-table.mjs';

const docs = join(import.meta.dirname, '../docs');
const NOTICE = '<!-- Generated from the rules by `npm run docs`. Do not edit. -->';
const PRESETS = ['recommended', 'strict', 'pre-commit'];

const cell = (text) => text.replaceAll('|', '\\|');
const section = (title, lines) => (lines.length > 0 ? ['', `## ${title}`, '', ...lines] : []);
const severities = (id) => PRESETS.map((name) => DEFAULTS.presets[name]([]).rules[id]);
const titleOf = ({ id, rule: { meta } }) => (meta.submetric ? `${id} (${meta.submetric.id})` : id);

function fileLines(files, unchangedFrom = {}) {
  const changed = Object.entries(files).filter(([path, text]) => unchangedFrom[path] !== text);
  const removed = Object.keys(unchangedFrom).filter((path) => !(path in files));
  const blocks = changed.map(([path, text]) => {
    const fence = text.includes('```') ? '````' : '```';
    return `\`${path}\`\n\n${fence}${extname(path).slice(1)}\n${text.trimEnd()}\n${fence}`;
  });
  return [[...removed.map((path) => `Without \`${path}\`.`), ...blocks].join('\n\n')];
}

function rulePage(entry) {
  const { meta } = entry.rule;
  const { description, details, examples } = meta.docs;
  const levels = Object.entries(meta.submetric?.levels ?? {}).map(([level, test]) => [
    `L${level}`,
    cell(meta.submetric.observed?.includes(Number(level)) ? `(observed) ${test}` : test),
  ]);
  const defaults = { minLevel: 3, ...meta.defaultOptions };
  const options = Object.entries(optionSchemas(meta)).map(([name, schema]) => [
    `\`${name}\``,
    `\`${JSON.stringify(defaults[name])}\``,
    cell(schema.description ?? schema.type),
  ]);
  return [
    NOTICE,
    '',
    `# ${titleOf(entry)}`,
    '',
    description,
    '',
    ...table(['Kind', 'Family', ...PRESETS], [[meta.kind, FAMILIES[meta.family], ...severities(entry.id)]]),
    ...(details ? ['', details] : []),
    ...section('Levels', table(['Level', 'Test'], levels)),
    ...section('Options', table(['Option', 'Default', 'Meaning'], options)),
    ...section('Fails', examples ? fileLines(examples.failing) : []),
    ...section(
      'Passes',
      examples
        ? ['The same repository, with these changes.', '', ...fileLines(examples.passing, examples.failing)]
        : [],
    ),
  ];
}

function indexPage() {
  const sections = Object.entries(CAPABILITIES).flatMap(([capability, title]) => {
    const sortKey = ({ id, rule: { meta } }) => meta.submetric?.id ?? id;
    const rows = BUILT_IN_RULES.filter(({ rule }) => rule.meta.capability === capability)
      .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
      .map((entry) => [
        `[${titleOf(entry)}](rules/${entry.id}.md)`,
        cell(entry.rule.meta.docs.description),
        severities(entry.id)[0],
      ]);
    return section(title, table(['Rule', 'What it asks for', 'recommended'], rows));
  });
  return [
    NOTICE,
    '',
    '# Rules',
    '',
    '`fluency-lint explain ID` shows what a rule finds in your repository.',
    ...sections,
  ];
}

const pages = new Map([
  ['rules.md', indexPage()],
  ['verified-agents.md', await agentPage()],
  ...BUILT_IN_RULES.map((entry) => [`rules/${entry.id}.md`, rulePage(entry)]),
]);
const textOf = (path) => pages.has(path) && `${pages.get(path).join('\n')}\n`;

if (process.argv.includes('--check')) {
  const written = readdirSync(docs, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => pages.has(path) || /^rules\/.+\.md$/.test(path));
  const isCurrent = (path) => written.includes(path) && readFileSync(join(docs, path), 'utf8') === textOf(path);
  const stale = [...new Set([...written, ...pages.keys()])].filter((path) => !isCurrent(path));
  if (stale.length > 0) {
    console.error(`The rule reference is out of date: ${stale.join(', ')}. Run \`npm run docs\` to regenerate it.`);
    process.exit(1);
  }
} else {
  rmSync(join(docs, 'rules'), { recursive: true, force: true });
  for (const path of pages.keys()) {
    mkdirSync(dirname(join(docs, path)), { recursive: true });
    writeFileSync(join(docs, path), textOf(path));
  }
}
