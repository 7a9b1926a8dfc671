// The index of the rules and a page for each, from their metadata.
import { extname } from 'node:path';
import { optionSchemas } from '../../core/config/rule-settings.js';
import { CAPABILITIES, FAMILIES } from '../../core/model/taxonomy.js';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { DEFAULTS } from '../../presets/presets.js';
import { opening, section, table } from './markdown.mjs';

const PRESETS = ['recommended', 'strict', 'pre-commit'];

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
    meta.submetric.observed?.includes(Number(level)) ? `(observed) ${test}` : test,
  ]);
  const defaults = { minLevel: 3, ...meta.defaultOptions };
  const options = Object.entries(optionSchemas(meta)).map(([name, schema]) => [
    `\`${name}\``,
    `\`${JSON.stringify(defaults[name])}\``,
    schema.description ?? schema.type,
  ]);
  return [
    ...opening('the rules', titleOf(entry)),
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
        entry.rule.meta.docs.description,
        severities(entry.id)[0],
      ]);
    return section(title, table(['Rule', 'What it asks for', 'recommended'], rows));
  });
  return [
    ...opening('the rules', 'Rules'),
    '',
    '`fluency-lint explain ID` shows what a rule finds in your repository.',
    ...sections,
  ];
}

export const rulePages = () => [
  ['rules.md', indexPage()],
  ...BUILT_IN_RULES.map((entry) => [`rules/${entry.id}.md`, rulePage(entry)]),
];
