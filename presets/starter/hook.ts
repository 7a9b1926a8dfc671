import type { Facts } from '../../core/facts/types.js';
import { directoryOf } from '../../core/paths.js';
import { listOf } from '../../core/text.js';
import { fetchFor, installationOf, type PackNeeds, PROGRAM, trustFor } from './installation.js';
import { linesToText, type Piece } from './types.js';

const FOLDER = '.githooks';
const PURPOSE = 'a hook that stops a commit which breaks what agents rely on';

/** The managers that keep their hooks in one file, and the entry that each needs there. */
const ENTRIES = new Map<string, (command: string) => string[]>([
  ['lefthook', (command) => ['pre-commit:', '  commands:', `    ${PROGRAM}:`, `      run: ${command}`]],
  [
    'pre-commit',
    (command) => [
      ...['- repo: local', '  hooks:', `    - id: ${PROGRAM}`, `      name: ${PROGRAM}`, `      entry: ${command}`],
      ...['      language: system', '      pass_filenames: false', '      always_run: true'],
    ],
  ],
]);

/** Joins the hooks that the repository has, since a second manager would switch the first one off. */
export function hookPiece(facts: Facts, packs: PackNeeds): Piece {
  const { files, gitHooks } = facts;
  const running = gitHooks.find(({ location }) => files.text(location.path)?.includes(PROGRAM));
  if (running) return { kind: 'present', reason: `${running.location.path} runs ${PROGRAM}.` };

  const own = installationOf(facts);
  const command = [
    ...(own?.program ?? [PROGRAM]),
    '--staged',
    '--preset',
    'pre-commit',
    ...(own ? [] : trustFor(packs)),
    ...fetchFor(packs),
  ].join(' ');
  const beside = packs.used.length > 0 ? `, with ${listOf(packs.used)} beside it` : '';
  const onPath = own
    ? []
    : [`Have everyone install ${PROGRAM} on their PATH${beside}. Without it, the hook stops each commit.`];
  const script = (folder: string, ...thenDo: string[]): Piece => {
    const text = linesToText(['#!/bin/sh', command]);
    const path = `${folder}/pre-commit`;
    return { kind: 'file', path, text, executable: true, purpose: PURPOSE, thenDo: [...thenDo, ...onPath] };
  };

  const [first] = gitHooks;
  const taken = gitHooks.find(({ event }) => event === 'pre-commit');
  if (!taken && files.isDirectory('.husky')) return script('.husky');
  if (!first) {
    return script(
      FOLDER,
      `Run \`git config core.hooksPath ${FOLDER}\` in each clone. Git then passes over .git/hooks.`,
    );
  }
  const { manager, location } = taken ?? first;
  if (!taken && manager === 'script' && /hooks$/.test(directoryOf(location.path)))
    return script(directoryOf(location.path));
  const snippet = linesToText(ENTRIES.get(manager)?.(command) ?? [command]);
  return { kind: 'by-hand', reason: `Add this to the pre-commit hook in ${location.path}:`, snippet };
}
