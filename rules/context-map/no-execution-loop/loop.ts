import { type Command, unique } from '../../../core/unstable.js';
import { type Entrypoint, shelvedBy } from '../shared/entrypoints.js';
import { hasEffect, isCheck, type Reading } from '../shared/reading.js';

/**
 * Whether the entrypoint, or a document that it leads to, names a command that may build or check the code.
 * Anything that could be a check counts, since the absence of one becomes a finding.
 */
export function namesLoop(reading: Reading, { files, links }: Entrypoint): boolean {
  const { guidance, lexicon } = reading;
  const paths = [...files, ...links().map((link) => link.path), ...shelvedBy(reading, files)];
  const loaded = guidance.documents.filter(({ kind }) => kind === 'rule' || kind === 'nested');
  const reached = new Set([...paths, ...loaded.map((document) => document.path)]);
  const mayCheck = (command: Command) =>
    isCheck(command) ||
    hasEffect(command, ['build']) ||
    lexicon.says('validation', command.text.replace(/[_:]/g, ' ')) ||
    command.looseEnds.length > 0 ||
    (command.tasks.length + command.scripts.length > 0 && command.runs.some((run) => run.effects.length === 0));
  const { all } = reading.commands;
  if (all.some((it) => it.origin === 'guidance' && reached.has(it.location.path) && mayCheck(it))) return true;

  // People also write commands without backticks.
  const names = unique(all.filter(isCheck).flatMap(({ text, runs }) => [text, ...runs.map((run) => run.tool)]));
  const blocks = guidance.documents.filter(({ path }) => reached.has(path)).flatMap((document) => document.blocks);
  const orders = blocks
    .filter(({ text }) => lexicon.says('run', text))
    .map(({ text }) => text)
    .join('\n');
  return names.some((name) => name.length > 3 && orders.includes(name));
}
