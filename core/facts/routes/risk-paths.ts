import type { Concept } from '../../catalog/languages/types.js';
import { groupBy, once } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { baseName, overlaps } from '../../paths.js';
import { isDocument } from './links.js';
import type { Reading } from './reading.js';
import { passageOf, type Statement } from './statements.js';
import type { RiskPath, RoutedCheck } from './types.js';

/** What follows one of these is the reason or the alternative, and may name safe paths. */
const CLAUSE_END = /[;；]|\s[—–]\s|[,，] ?(?=use|edit|add|put|change|run|create|请|改)|\b(?:instead|because|see)\b/;
const LOCKFILE = /[.-]lock(?:b|\.json|\.yaml)?$|go\.sum$/;
const BARE_FOLDER = /(?<= )[\w./-]{1,100}\/(?= |$)/g;
const MOST_FILES_TRIED = 200;

/** Only plain cases, since each one can become a finding: the passage is about changing this very path. */
export function readRiskPaths(reading: Reading, routedChecks: () => readonly RoutedCheck[]): RiskPath[] {
  const marked = reading.advice().flatMap((statement) => {
    const { block } = statement;
    const paths = riskPathsIn(reading, statement).filter((path) => overlaps(path, reading.lens.scope));
    const generated = paths.length > 0 && reading.lexicon.says('generator', `${block.section.at(-1)} ${block.text}`);
    return paths.map((path) => ({ ...passageOf(statement), path, generated: generated || LOCKFILE.test(path) }));
  });
  const guardOf = createGuardFinder(reading, routedChecks);
  return [...groupBy(marked, ({ path }) => path)].map(([path, same]) => ({
    ...(same.find(({ generated }) => generated) ?? same[0]),
    guard: guardOf(path),
  }));
}

function riskPathsIn(reading: Reading, statement: Statement): string[] {
  const { block, document } = statement;
  // A skill's limits hold only while it runs.
  if (document.kind === 'skill' || document.kind === 'linked') return [];
  const text = statement.codes.length > 0 ? statement.text : statement.text.replace(BARE_FOLDER, '`$&`');
  if (!text.includes('`') || block.kind === 'code') return [];
  const clause = text.split(CLAUSE_END).find((part) => part.includes('`')) ?? '';
  const says = (concept: Concept) => reading.lexicon.says(concept, clause);
  const isListed = statement.opens && block.kind === 'list-item' && reading.isHeaded('high-risk', block);
  const isForbidden = says('no-edit') && !says('exception');
  if (!isListed && !isForbidden && !says('high-risk') && !(says('ask-first') && says('touch'))) return [];

  // In "never change `total()` in `orders.py`", the file only says where.
  if (!/^[^`]*`[^` ()/.]*[/.][^` ()]*`/.test(clause)) return [];

  const names = clause
    .split('`')
    .filter((code, index) => index % 2 === 1 && /[/.]/.test(code))
    .map((code) => code.replace(/^\.?\//, '').replace(/\/\*{0,2}$/, ''));
  const isNamed = (path: string) => names.some((name) => path === name || path.endsWith(`/${name}`));
  const isKept = (path: string) => !isDocument(path) && reading.files.isOwn(path) && !reading.files.isIgnored(path);
  return statement.paths().filter((path) => isNamed(path) && isKept(path));
}

function createGuardFinder({ files, facts }: Reading, routedChecks: () => readonly RoutedCheck[]) {
  /** The text of each hook and of each step before merge, with the scripts that it runs. */
  const scripts = once(() =>
    facts.commands.all
      .filter(({ origin, job }) => origin === 'agent-hook' || origin === 'git-hook' || job?.preMerge)
      .map(({ text, location, scripts: opened, runs }) => ({
        location,
        text: [text, ...runs.map(({ argv }) => argv.join(' ')), ...opened.map(files.peek)].join('\n'),
      })),
  );

  return (path: string): Location | undefined => {
    const held = files.isDirectory(path) ? files.under(path).slice(0, MOST_FILES_TRIED) : [path];
    const isRequired = (file: string) => facts.owners.rulesFor(file).find((rule) => !rule.optional);
    const owner = held.map(isRequired).find(Boolean);
    if (owner) return owner.location;

    const isAimedAt = (check: RoutedCheck) => check.narrow && held.some(check.watches);
    const guard =
      facts.guards.protecting(path) ??
      routedChecks().find(isAimedAt) ??
      scripts().find(({ text }) => text.includes(baseName(path)));
    return guard?.location;
  };
}
