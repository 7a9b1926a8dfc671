import {
  ancestry,
  baseName,
  type Danger,
  directoryOf,
  type Facts,
  filledTemplateOf,
  isPrivateFile,
  type Limit,
  soundsLikeLockfile,
  uniqueBy,
} from '../../../../core/unstable.js';
import type { Reading } from '../../../context-map/shared/reading.js';
import { findGenerated } from '../../../quality-gates/shared/generated.js';
import { readRiskPaths } from '../risk-paths.js';

/** A path that means itself in a rule, a pattern and a shell alike. */
const PLAIN_PATH = /^[\w.@+][\w./@+-]{0,200}$/;
const IGNORE_FILE = '.gitignore';
const MOST = { generated: 10, filesInFolder: 200 };

const editOf = (path: string, decision: Limit['decision'], { files }: Facts): Danger['limits'] => [
  { decision, tool: 'edit', path, isFolder: files.isDirectory(path) },
];

export function riskPaths(reading: Reading, facts: Facts): Danger[] {
  const isProven = (path: string) =>
    soundsLikeLockfile(path) || facts.impact.isGenerated(facts.files.under(path)[0] ?? path);
  return readRiskPaths(reading)
    .filter(({ path }) => PLAIN_PATH.test(path))
    .map(({ path, generated, location }) => ({
      source: generated ? 'generated' : 'guidance',
      reason: `Guidance warns against ${generated ? 'editing the generated' : 'changing'} \`${path}\``,
      location,
      limits: editOf(path, generated && isProven(path) ? 'deny' : 'ask', facts),
    }));
}

/** The files that each developer fills with secrets. They are never committed, so only their names are known. */
export function secretFiles({ files, environment, guidance }: Facts): Danger[] {
  const ignored = (files.text(IGNORE_FILE) ?? '').split('\n').map((line, index) => ({
    path: line.trim().replace(/^(?:\*\*)?\/|\*$/g, ''),
    location: { path: IGNORE_FILE, line: index + 1 },
  }));
  const filled = environment.templates.map(({ location }) => ({ path: filledTemplateOf(location.path), location }));
  const present = files.children('').map((path) => ({ path, location: { path, line: 1 } }));
  const named = [...ignored, ...filled, ...present].filter(
    ({ path }) => PLAIN_PATH.test(path) && isPrivateFile(baseName(path)),
  );
  // Rules on a name hold in every folder.
  return uniqueBy(named, ({ path }) => baseName(path)).map(({ path, location }) => {
    const isWorkedWith = files.exists(path) || guidance.commands.some(({ text }) => text.split(' ').includes(path));
    return {
      source: 'secret',
      reason: `Secrets are kept in \`${baseName(path)}\``,
      location,
      limits: [{ decision: isWorkedWith ? 'ask' : 'deny', tool: 'read', path: baseName(path) }],
    };
  });
}

/** Files whose header says that a generator wrote them, or the highest folder that holds nothing else. */
export function generatedFiles(facts: Facts): Danger[] {
  const { files, impact } = facts;
  const holdsNothingElse = (folder: string) =>
    folder !== '' && files.under(folder).length <= MOST.filesInFolder && files.under(folder).every(impact.isGenerated);
  const found = findGenerated(facts).map((location) => {
    const folder = ancestry(directoryOf(location.path)).findLast(holdsNothingElse);
    return { location, path: folder && files.under(folder).length > 1 ? folder : location.path };
  });
  return uniqueBy(found, ({ path }) => path)
    .filter(({ path }) => PLAIN_PATH.test(path))
    .slice(0, MOST.generated)
    .map(({ path, location }) => ({
      source: 'generated',
      reason: `\`${path}\` is generated`,
      location,
      limits: editOf(path, 'deny', facts),
    }));
}
