import type { CheckItem, RuleCheck, SuppressionStyle } from '../../../core/unstable.js';
import {
  defineAnalysis,
  directoryOf,
  extensionOf,
  type Facts,
  GENERATED_HEADER,
  HOOK_SETTINGS,
  isWithin,
  type Location,
  namesOfTool,
  once,
  overlaps,
  settingsFilesOf,
  settingsSectionsOf,
  toolboxOf,
} from '../../../core/unstable.js';

/** The inline comments that silence one tool. */
interface Suppressions {
  /** The comment, such as `eslint-disable`. */
  marker: string;
  /** Those that were found. In a large repository only some of the source files are opened. */
  places: readonly Location[];
  /** Those of them that name no rule, and so silence every one. */
  blanket: readonly Location[];
  /** The setting that rejects stale, blanket or unexplained ones. */
  audit?: CheckItem;
  /** How to turn such a setting on, in the imperative. */
  remedy: string;
}

const MOST_OPENED = 300;
const TURNED_OFF = /^\s{0,40}(?:#|\/\/)|[:=] ?["']?(?:false|False|off|allow)\b/;

function findAudit(
  marker: string,
  checks: readonly RuleCheck[],
  { files, knowledge, lens }: Facts,
): CheckItem | undefined {
  const auditors = toolboxOf(knowledge.tools).tools.filter(({ audits }) => audits?.[marker]);
  const turnsOnAudit = (text: string) => auditors.some(({ audits }) => audits?.[marker]?.test(text));
  const call = checks.flatMap(({ chain = [] }) => chain.slice(-1)).find(({ text }) => turnsOnAudit(text));
  if (call) return { title: call.text, location: { path: call.path, line: call.line } };

  const names = auditors.flatMap((tool) => [
    ...settingsFilesOf(tool),
    ...settingsSectionsOf(tool).map(({ file }) => file),
  ]);
  const paths = files
    .named(...names, HOOK_SETTINGS)
    .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), lens.scope));
  for (const path of paths.slice(0, MOST_OPENED)) {
    const lines = (files.peek(path) ?? '').split('\n');
    const index = lines.findIndex((line) => turnsOnAudit(line) && !TURNED_OFF.test(line));
    if (index !== -1) return { title: lines[index]?.trim() ?? '', location: { path, line: index + 1 } };
  }
  return undefined;
}

/** Opens files spread evenly over the source. */
function findComments({ pattern, blanket, extensions }: SuppressionStyle, { files, projects, lens }: Facts) {
  const sources = projects.sourceFiles.filter(
    (path) => isWithin(path, lens.scope) && extensions.includes(extensionOf(path)),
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

function findSuppressions(facts: Facts): Suppressions[] {
  const { tools } = toolboxOf(facts.knowledge.tools);
  return tools.flatMap((owner) => {
    const style = owner.suppression;
    if (!style) return [];
    const names = [owner, ...tools.filter(({ obeys }) => obeys?.includes(style.marker))].flatMap(namesOfTool);
    const obeying = facts.checks.all.filter(
      ({ title, source }) => !source && names.some((name) => title.includes(name)),
    );
    if (obeying.length === 0) return [];
    const comments = once(() => findComments(style, facts));
    const blanket = () => comments().flatMap(({ location, isBlanket }) => (isBlanket ? location : []));
    const reportsStale = facts.files.named(...(style.staleReportedWith ?? [])).some(facts.files.isOwn);
    return {
      marker: style.marker,
      remedy: style.remedy,
      audit: findAudit(style.marker, obeying, facts),
      get places() {
        return reportsStale ? blanket() : comments().map(({ location }) => location);
      },
      get blanket() {
        return blanket();
      },
    };
  });
}

/** One entry for each kind of comment that a running tool obeys. */
export const suppressionsOf = defineAnalysis('suppressions', findSuppressions);
