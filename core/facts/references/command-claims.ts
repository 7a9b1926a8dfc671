import type { LooseEnd, Resolution } from '../../catalog/runners/types.js';
import { once, unique } from '../../collections.js';
import { baseName, isWithin, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder } from '../../text.js';
import type { SpelledCommand } from '../guidance/types.js';
import type { Facts } from '../types.js';
import type { Claim } from './claims.js';
import type { Setting } from './settings.js';
import { isProgramName, isProjectFile, isTemplate, pathIn, soundsInvented } from './spelling.js';
import type { Reference } from './types.js';
import { sentenceAround, type Wording } from './wording.js';

/** Their arguments are things to make, to remove or to fetch, or are no paths of this checkout. */
const UNCHECKED_PROGRAMS = new Set(
  `mkdir touch cp mv rm rmdir ln tee echo printf export git gh glab curl wget ssh scp rsync tar zip unzip docker podman
  kubectl helm aws gcloud az brew test [ [[ if sed awk grep rg find open`.split(/\s+/),
);
const WORD = /"[^"]*"|'[^']*'|\S+/g;
const SEPARATORS = ['&&', '||', '|', ';'];
const MAKING_WORD = /^(?:new|init|create|generate|gen|add|install|get|clone|scaffold|make:\w+)$/;
const OUTPUT_OPTION =
  /^(?:\d?>>?|-o|-[\w-]{0,40}(?:out|dest|target|report|log|save|write|profile|exclude|ignore)[\w-]{0,40})$/;
const LEAVES_CHECKOUT = /(?:^|[\s(])(?:(?:cd|pushd) +["']?[~/$<]|git clone |docker (?:exec|run) )/;
const CHANGES_FOLDER = /(?:^|[\s(])(?:cd|pushd) +["']?([^\s"';&)]+)/g;

const INTERPRETER = /^(?:python3?|node|tsx|bash|sh|zsh|ruby|php|perl|pwsh)$/;
const INPUT_OPTIONS = ['-r', '-f', '--file', 'cp'];

const RUNNER_FILES = [
  {
    call: /^make (?:build|test|check|lint)$/,
    names: `Makefile GNUmakefile Makefile.in Makefile.am Makefile.PL CMakeLists.txt configure configure.ac config.m4
      premake5.lua .qmake.conf`.split(/\s+/),
  },
  {
    call: /^task (?:build|test|check|lint)$/,
    names: ['Taskfile', 'taskfile', 'Taskfile.dist'].flatMap((name) => [`${name}.yml`, `${name}.yaml`]),
  },
  { call: /^just (?:build|test|check|lint)$/, names: ['justfile', '.justfile'] },
  {
    call: /^(?:npm|pnpm|yarn) (?:run )?(?:build|test|lint)$/,
    names: ['package.json', 'package.yaml', 'package.json5'],
  },
];

function wordingOf({ block, text, location, comment }: SpelledCommand, setting: Setting): () => Wording {
  return once(() =>
    block.kind === 'code'
      ? setting.wordingOf({ before: '', after: '' }, comment)
      : setting.wordingOf(sentenceAround(block, text, location.line)),
  );
}

/** The paths among a command's words. */
export function claimsInCommand(command: SpelledCommand, setting: Setting): Claim[] {
  const { block, directory, location } = command;
  const entered = [...command.text.matchAll(CHANGES_FOLDER)].flatMap(([, to = '']) => joinPath(directory, to) ?? []);
  const bases = unique([...entered, directory, ...setting.bases]);
  const wording = wordingOf(command, setting);
  const excused = () => ({ ...wording(), deniesIt: true });
  const isAway = LEAVES_CHECKOUT.test(command.text);
  // A code span of one word is judged as a span.
  if (block.kind !== 'code' && !command.text.includes(' ')) return [];

  return simpleCommandsOf(command.text).flatMap((words) =>
    words.flatMap(({ text, offset }, index): Claim[] => {
      const previous = words[index - 1]?.text ?? '';
      const isInput = INPUT_OPTIONS.includes(previous) && isProjectFile(text) && words[0]?.text !== 'rm';
      if (text.startsWith('-') || !(text.includes('/') || isProgramName(text) || previous === 'cd' || isInput))
        return [];
      const needNotExist =
        isAway || OUTPUT_OPTION.test(previous) || (index > 0 && !isInput && makesItsArguments(words));
      const form = index === 0 || isInput || INTERPRETER.test(previous) ? 'program' : 'argument';
      const line = location.line + offset;
      return [
        { form, text, path: pathIn(text), line, block, bases, setting, wording: needNotExist ? excused : wording },
      ];
    }),
  );
}

interface Word {
  text: string;
  /** Lines below the command's first. */
  offset: number;
}

/** Guidance is full of `<slots>` that no shell would accept, so this only splits words. Quoted sentences stay whole. */
function simpleCommandsOf(command: string): Word[][] {
  const [code = ''] = command.split('<<', 1);
  const lineAt = lineFinder(code);
  const commands: Word[][] = [[]];
  for (const { 0: word, index } of code.matchAll(WORD)) {
    const words = commands.at(-1) ?? [];
    const text = word.replace(/^["'(]|["');]$/g, '');
    if (SEPARATORS.includes(word)) commands.push([]);
    else if (words.length > 0 || !word.includes('=')) words.push({ text, offset: lineAt(index) - 1 });
  }
  return commands;
}

const makesItsArguments = (words: readonly Word[]): boolean =>
  UNCHECKED_PROGRAMS.has(words[0]?.text ?? '') || words.slice(1, 4).some(({ text }) => MAKING_WORD.test(text));

/** Whether the tasks that a command asks for exist. Its paths are judged as claims. */
export function judgeCommand(command: SpelledCommand, setting: Setting, facts: Facts): Reference {
  const { graph, files } = facts;
  const { text, location } = command;
  const reference = { kind: 'command' as const, text, location };
  const follow = (directory: string) => graph.follow({ text, location, directory });
  const missingTask = ({ looseEnds }: Resolution) =>
    looseEnds.find((end) => end.kind === 'missing-task' && end.location.path === location.path);

  const resolution = follow(command.directory);
  const withoutRunner = taskWithoutRunner(text, resolution, files);
  const missing = missingTask(resolution) ?? withoutRunner;
  if (!missing)
    return { ...reference, status: isResolved(resolution) ? 'live' : 'unknown', target: resolution.scripts[0] };

  const elsewhere = setting.bases.map(follow).find((other) => !missingTask(other) && other.tasks.length > 0);
  if (elsewhere) return { ...reference, status: 'live', target: elsewhere.scripts[0] };
  const { deniesIt, createsIt } = wordingOf(command, setting)();
  const isExcused =
    deniesIt || (createsIt && command.block.kind !== 'code') || LEAVES_CHECKOUT.test(command.block.text);
  const isCertain =
    !isPlaceholder(missing.name) && (withoutRunner || !mayBeOfAnotherPackage(missing, command, setting, facts));
  if (isExcused || !isCertain) return { ...reference, status: 'unknown' };
  return { ...reference, status: 'dead', missing: { kind: 'task', name: missing.name } };
}

const isResolved = ({ tasks, scripts, runs }: Resolution): boolean =>
  tasks.length > 0 || scripts.length > 0 || runs.some((run) => run.effects.length > 0);

const isPlaceholder = (name: string): boolean =>
  isTemplate(name) || soundsInvented(baseName(name)) || /^(?:target|task|command|recipe)$|[-:_]$/.test(name);

/** Guidance often leaves unsaid which package a command is for, when several have it or its section is about one. */
function mayBeOfAnotherPackage(
  { name, runner }: LooseEnd,
  { text, block }: SpelledCommand,
  setting: Setting,
  { graph, projects }: Facts,
): boolean {
  const [owner, ...others] = graph.tasks.filter((task) => task.runner === runner && task.name === name);
  if (!owner || /^\(?cd /.test(text)) return false;
  const hasOwnTasks = graph.tasks.some((task) => task.runner === runner && task.directory === setting.home);
  const isAbove = isWithin(setting.home, owner.directory);
  if (others.length > 0 || !hasOwnTasks || isAbove) return true;
  // In a repository with several languages, a section on one of them is about its packages.
  const language = projects.owning(owner.directory)?.ecosystem;
  const isOwnLanguage = language !== undefined && language !== projects.owning(setting.home)?.ecosystem;
  const isHeadedByIt =
    isOwnLanguage && block.section.some((heading) => heading.toLowerCase().split(' ').includes(language));
  return isHeadedByIt || setting.mentions(owner.directory) || setting.speaksOfParts();
}

/** A task for a runner of which the whole repository has no file, nor anything that would generate one. */
function taskWithoutRunner(text: string, { looseEnds }: Resolution, files: Files): LooseEnd | undefined {
  const runner = RUNNER_FILES.find(({ call }) => call.test(text));
  const isAbsent = runner && files.submodules.length === 0 && files.named(...runner.names).length === 0;
  return isAbsent ? looseEnds[0] : undefined;
}
