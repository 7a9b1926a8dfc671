import { compareText, groupBy, unique } from '../../core/collections.js';
import type { Facts } from '../../core/facts/types.js';
import { baseName, childPath, directoryOf } from '../../core/paths.js';
import { stacksOf } from '../../rules/environment/shared/stacks.js';
import { commandsIn } from '../../rules/environment/shared/usual-commands.js';
import { linesToText, type Piece } from './types.js';

export const FOUND_MARK = '{{found}}';

const PATH = 'AGENTS.md';
const MOST = { projects: 4, directories: 12 };
const CONTAINER_SHARE = 0.8;
/** Other names could be markup, or read as an instruction. */
const PLAIN_PATH = /^[\p{L}\p{N}_@./+-]+$/u;
const CHECKS = ['Build', 'Test', 'Lint', 'Check types'];
const GUIDES = ['README.md', 'README.rst', 'CONTRIBUTING.md', 'CONTRIBUTING.rst', '.github/CONTRIBUTING.md'];
const LOCKFILE = /(?:[.-]lock(?:\.json|\.yaml|b)?|^go\.sum)$/;

const FOR_A_PERSON = [
  'Say in AGENTS.md what the project is for, and what each directory holds.',
  'Add what an agent must ask about first and must never do, and which documents to read for which task.',
];

const section = (title: string, lines: readonly string[]) =>
  lines.length > 0 ? ['', `## ${title}`, '', ...lines] : [];

/** Holds only what was found. Whatever needs a person's knowledge is left out, and named in `thenDo`. */
export function agentsFilePiece(facts: Facts): Piece {
  const { files } = facts;
  const existing = files.findIgnoringCase(PATH);
  if (existing) return { kind: 'present', reason: `${existing} exists.` };
  const commands = commandLines(facts);
  if (commands.length === 0) {
    return { kind: 'by-hand', reason: 'No command that builds or checks the project was found, so write it by hand.' };
  }
  const text = linesToText(['# Working in this repository', ...foundSections(facts, commands)]);
  const thenDo = ['Run each command in AGENTS.md once: they were read from files, and none was run.', ...FOR_A_PERSON];
  return { kind: 'file', path: PATH, text, purpose: 'the commands and directories that were found', thenDo };
}

function foundSections(facts: Facts, commands: readonly string[]): string[] {
  const guides = GUIDES.filter((path) => facts.files.text(path)).map((path) => `- [${path}](${path})`);
  return [
    ...section('Commands', commands),
    ...section('Directories', directoryLines(facts)),
    ...section('Generated files', lockfileLines(facts)),
    ...section('Documents', guides),
  ];
}

/** An organisation's AGENTS.md, with what was found in place of its mark. */
export function withFound(template: string, facts: Facts): string {
  const found = foundSections(facts, commandLines(facts)).slice(1).join('\n');
  return template.replaceAll('\r\n', '\n').replaceAll(FOUND_MARK, () => found);
}

/** Those of the root, and of the nearest projects that the root's commands do not speak for. */
function commandLines(facts: Facts): string[] {
  const linesIn = (directory: string) => {
    const found = commandsIn(directory, facts);
    const where = directory && ` (in \`${directory}/\`)`;
    const hasCheck = found.some(({ label }) => CHECKS.includes(label));
    return hasCheck ? found.map(({ label, text }) => `- ${label}${where}: \`${text}\``) : [];
  };
  const atRoot = linesIn('');
  const { main } = facts.projects;
  const testsAtRoot = atRoot.some((line) => line.startsWith('- Test'));
  const served = main.filter(({ directory }) => testsAtRoot && directory === '').map(({ ecosystem }) => ecosystem);
  const others = main.filter(({ ecosystem }) => !served.includes(ecosystem));
  const below = unique(others.map(({ directory }) => directory))
    .filter((directory) => PLAIN_PATH.test(directory) && directory.split('/').length <= 2)
    .map(linesIn)
    .filter((lines) => lines.length > 0);
  // Of many packages, any few would be an arbitrary choice.
  return [...atRoot, ...(below.length <= MOST.projects ? below.flat() : [])];
}

/** The top folders with source, tests or documents. A folder that holds most of the source gives way to its parts. */
function directoryLines({ files, projects }: Facts): string[] {
  const folders = projects.sourceFiles.map(directoryOf).filter(Boolean);
  const start = (folder: string, depth: number) => folder.split('/').slice(0, depth).join('/');
  const tops = groupBy(folders, (folder) => start(folder, 1));
  const isContainer = (top: string) => (tops.get(top)?.length ?? 0) > folders.length * CONTAINER_SHARE;
  const source = [...groupBy(folders, (folder) => start(folder, isContainer(start(folder, 1)) ? 2 : 1))]
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || compareText(a, b))
    .map(([folder]) => folder);
  const others = files
    .children('')
    .filter((name) => files.isDirectory(name) && ['tests', 'docs'].includes(files.roleOf(childPath(name, '.'))));
  const listed = unique([...others, ...source]).filter((path) => PLAIN_PATH.test(path) && !path.startsWith('.'));
  return listed
    .slice(0, MOST.directories)
    .sort(compareText)
    .map((path) => `- \`${path}/\``);
}

function lockfileLines(facts: Facts): string[] {
  const paths = unique(stacksOf(facts).map(({ pinned }) => pinned?.location.path ?? ''));
  const names = paths.filter((path) => PLAIN_PATH.test(path) && LOCKFILE.test(baseName(path)));
  if (names.length === 0) return [];
  return [`- Never edit ${names.map((path) => `\`${path}\``).join(' or ')} by hand; use the package manager.`];
}
