import { HOOK_SETTINGS } from '../../../core/catalog/tools/bundles.js';
import { namesOfTool, settingsFilesOf, settingsSectionsOf, toolboxOf } from '../../../core/catalog/tools/toolbox.js';
import type { SuppressionStyle } from '../../../core/catalog/tools/types.js';
import { once } from '../../../core/collections.js';
import type { CheckContext } from '../../../core/facts/checks/context.js';
import type { CheckItem, RuleCheck, Suppressions } from '../../../core/facts/checks/types.js';
import { directoryOf, extensionOf, isWithin, overlaps } from '../../../core/paths.js';
import { GENERATED_HEADER } from './artifacts.js';

const MOST_OPENED = 300;
const TURNED_OFF = /^\s{0,40}(?:#|\/\/)|[:=] ?["']?(?:false|False|off|allow)\b/;

function findAudit(
  marker: string,
  checks: readonly RuleCheck[],
  { files, facts, scope }: CheckContext,
): CheckItem | undefined {
  const auditors = toolboxOf(facts.knowledge.tools).tools.filter(({ audits }) => audits?.[marker]);
  const turnsOnAudit = (text: string) => auditors.some(({ audits }) => audits?.[marker]?.test(text));
  const call = checks.flatMap(({ chain = [] }) => chain.slice(-1)).find(({ text }) => turnsOnAudit(text));
  if (call) return { title: call.text, location: { path: call.path, line: call.line } };

  const names = auditors.flatMap((tool) => [
    ...settingsFilesOf(tool),
    ...settingsSectionsOf(tool).map(({ file }) => file),
  ]);
  const paths = files
    .named(...names, HOOK_SETTINGS)
    .filter((path) => files.isOwn(path) && overlaps(directoryOf(path), scope));
  for (const path of paths.slice(0, MOST_OPENED)) {
    const lines = (files.peek(path) ?? '').split('\n');
    const index = lines.findIndex((line) => turnsOnAudit(line) && !TURNED_OFF.test(line));
    if (index !== -1) return { title: lines[index]?.trim() ?? '', location: { path, line: index + 1 } };
  }
  return undefined;
}

/** Opens files spread evenly over the source. */
function findComments({ pattern, blanket, extensions }: SuppressionStyle, { files, facts, scope }: CheckContext) {
  const sources = facts.projects.sourceFiles.filter(
    (path) => isWithin(path, scope) && extensions.includes(extensionOf(path)),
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
  const { tools } = toolboxOf(context.facts.knowledge.tools);
  return tools.flatMap((owner) => {
    const style = owner.suppression;
    if (!style) return [];
    const names = [owner, ...tools.filter(({ obeys }) => obeys?.includes(style.marker))].flatMap(namesOfTool);
    const obeying = checks.filter(({ title, source }) => !source && names.some((name) => title.includes(name)));
    if (obeying.length === 0) return [];
    const comments = once(() => findComments(style, context));
    const blanket = () => comments().flatMap(({ location, isBlanket }) => (isBlanket ? location : []));
    const reportsStale = context.files.named(...(style.staleReportedWith ?? [])).some(context.files.isOwn);
    return {
      marker: style.marker,
      remedy: style.remedy,
      audit: findAudit(style.marker, obeying, context),
      get places() {
        return reportsStale ? blanket() : comments().map(({ location }) => location);
      },
      get blanket() {
        return blanket();
      },
    };
  });
}
