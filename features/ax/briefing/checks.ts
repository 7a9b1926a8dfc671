// The commands that check some files, each followed down to a tool that can fail.
import { ecosystemsOf } from '../../../core/catalog/ecosystems/lookup.js';
import { lexiconOf } from '../../../core/catalog/languages/lexicon.js';
import type { Resolution, Script, ToolRun } from '../../../core/catalog/runners/types.js';
import {
  argumentsChoosing,
  EVERY_PACKAGE,
  isOneCall,
  SHELL_OPERATOR,
  separatorAfter,
} from '../../../core/catalog/tools/chosen-tests.js';
import { groupBy, memoize, unique, uniqueBy } from '../../../core/collections.js';
import { isForOneTask } from '../../../core/facts/guidance/discovery.js';
import { textBeforeSpan } from '../../../core/facts/guidance/mentions.js';
import type { SpelledCommand } from '../../../core/facts/guidance/types.js';
import type { Facts } from '../../../core/facts/types.js';
import { isForbidden } from '../../../core/facts/validation/merit.js';
import { isStatic } from '../../../core/facts/validation/runs.js';
import { findTestsBehind } from '../../../core/facts/validation/tests-behind.js';
import type { BriefedCheck } from '../../../core/model/experience.js';
import { ancestry, directoryOf, isWithin, joinPath, relativePath } from '../../../core/paths.js';
import { maskSecrets } from '../../../core/secrets/mask.js';
import { quoteWords } from '../../../core/syntax/shell/source.js';

interface Check {
  step: Script;
  resolution: Resolution;
  run: ToolRun;
}

const MOST_PROJECTS = 2;
const MOST_TESTS = 4;
const MOST_SPELLED = 20;
const LONGEST_LEAD = 40;
const NAMES_A_CHECK = /test|spec|lint|check|verify/;
const SETTINGS_FLAG = /^(?:-[cp]|--(?:config|project|ignore|exclude)[\w-]*)$/;
/** A slot for the reader to fill in. */
const PLACEHOLDER = /[<>[\]{}$]|path\/to/;

const spelledForAgents = ({ guidance }: Facts) =>
  guidance.documents
    .filter((document) => document.agents && !isForOneTask(document))
    .flatMap(({ path }) => guidance.commandsIn(path))
    .filter(({ text, isAway, isBorrowed }) => NAMES_A_CHECK.test(text) && !isAway && !isBorrowed);

/** A bare name may only mention a tool, and a command deep in a sentence is usually for some special case. */
const isPlainAdvice = ({ text, block }: SpelledCommand): boolean =>
  /[ /]/.test(text) && !PLACEHOLDER.test(text) && textBeforeSpan(block.text, text).length <= LONGEST_LEAD;

/** Finds the first likely command that has a fitting run. Following every command would cost more than the ranking. */
function createSearch(paths: readonly string[], facts: Facts) {
  const lexicon = lexiconOf(facts.knowledge.vocabularies);
  const folders = unique(paths.flatMap((path) => ancestry(directoryOf(path)))).sort((a, b) => b.length - a.length);
  const spelled = spelledForAgents(facts).filter(({ directory }) => folders.includes(directory));
  const banned = spelled.filter((command) => isForbidden(command, lexicon)).map(({ text }) => `${text} `);
  const isAllowed = ({ text }: Script) => !banned.some((start) => `${text} `.startsWith(start));
  const usual = folders.flatMap((folder) => facts.impact.usualChecksIn(folder)).filter(isAllowed);
  const advised = spelled.filter((step) => isAllowed(step) && isPlainAdvice(step)).slice(0, MOST_SPELLED);
  const follow = memoize(({ text, location, directory }: Script) => facts.graph.follow({ text, location, directory }));

  /** A run that names other files or folders, and none of these, is there for those. */
  function isAimedElsewhere({ argv, directory, tool }: ToolRun, wanted: readonly string[]): boolean {
    const start = tool.split(' ').length;
    const isOperand = (word: string, at: number) =>
      at >= start && !word.startsWith('-') && !SETTINGS_FLAG.test(argv[at - 1] ?? '') && word !== 'test';
    const places = argv
      .filter(isOperand)
      .flatMap((word) => joinPath(directory, word.replace(/\/?(?:\.\.\.|\*.*)$|::.*/, '')) ?? [])
      .filter((place) => place === '' || facts.files.exists(place));
    return places.length > 0 && !places.some((place) => wanted.some((path) => isWithin(path, place)));
  }

  function first(steps: readonly Script[], wanted: readonly string[], fits: (run: ToolRun) => boolean) {
    const isUsable = (run: ToolRun) =>
      run.canFail && !run.focused && folders.includes(run.directory) && !run.argv.includes('--watch');
    for (const step of steps) {
      const resolution = follow(step);
      if (resolution.looseEnds.some(({ kind }) => kind !== 'opaque')) continue;
      const run = resolution.runs.find((each) => isUsable(each) && fits(each) && !isAimedElsewhere(each, wanted));
      if (run) return { step, resolution, run };
    }
    return undefined;
  }
  const isTestCommand = (step: Script) => follow(step).runs.some(({ effects }) => effects.includes('test'));
  return { usual, advised, first, isTestCommand };
}

/** The command with words added that choose the tests, where they are sure to reach the runner and to narrow it. */
function narrowed({ step, resolution, run }: Check, tests: readonly string[], facts: Facts): string | undefined {
  const isDirect = run.chain.length === 1;
  const [task] = resolution.tasks;
  const isPlainScript = run.chain.length === 2 && task !== undefined && isOneCall(task, facts.files);
  const separator = isDirect ? [] : isPlainScript && separatorAfter(step.text);
  const own = tests.filter((path) => isWithin(path, run.directory));
  if (!separator || own[0] === undefined || SHELL_OPERATOR.test(step.text)) return undefined;

  const fromRunner = (path: string) => relativePath(run.directory, path);
  const home = facts.projects.owning(own[0])?.directory ?? '';
  const chosen = argumentsChoosing(
    run.tool,
    own.map(fromRunner),
    isWithin(home, run.directory) ? fromRunner(home) : '',
  );
  const text = step.text.replace(EVERY_PACKAGE, '');
  const given = run.argv.slice(run.tool.split(' ').length, text === step.text ? undefined : -1);
  // A goal is often called `test`, as a folder is.
  const isChoice = (word: string) =>
    /[*/:]/.test(word) ||
    (facts.files.isDirectory(joinPath(run.directory, word) ?? '-') && !(isDirect && word === 'test'));
  return chosen && !given.some(isChoice) ? `${text} ${quoteWords([...separator, ...chosen])}` : undefined;
}

function briefed(kind: BriefedCheck['kind'], { step, run }: Check, command = step.text): BriefedCheck {
  const { directory, location } = step;
  return { kind, command: maskSecrets(command), directory: directory || '.', tool: run.tool, location };
}

/** For the files of one language in one project. */
function checksOfGroup(paths: readonly string[], facts: Facts): BriefedCheck[] {
  const { impact, knowledge } = facts;
  const ecosystem = ecosystemsOf(knowledge).ofFile(paths[0] ?? '')?.id;
  const closest = paths.flatMap((path) => impact.testsNear(path).slice(0, 1)).filter(({ isData }) => !isData);
  const tests = unique(closest.map(({ location }) => location.path)).slice(0, MOST_TESTS);
  const runsTests = (run: ToolRun) => {
    const behind = findTestsBehind(run, facts);
    return behind !== undefined && (!ecosystem || behind.ecosystem === ecosystem || behind.isData === true);
  };
  const lints = (run: ToolRun) => isStatic(run) && !run.effects.includes('test');

  const { usual, advised, first, isTestCommand } = createSearch(paths, facts);
  const wanted = tests.length > 0 ? tests : paths;
  const suites = usual.flatMap((step) => first([step], wanted, runsTests) ?? []);
  const isAdvised = ({ step }: Check) => advised.some(({ text }) => text === step.text);
  const nearest = suites.filter(({ step }) => step.directory === suites[0]?.step.directory);
  const inPackage = nearest.find(({ step }) => step.directory !== '');
  const suite = nearest.find(isAdvised) ?? inPackage ?? first(advised, wanted, runsTests) ?? suites[0];
  const [focused] = [...(suite ? [suite] : []), ...nearest].flatMap((check) => {
    const command = narrowed(check, tests, facts);
    return command ? briefed('nearest-tests', check, command) : [];
  });
  const others = [...advised, ...usual].filter((step) => !isTestCommand(step));
  const linter = first(others, paths, lints);
  return [focused ?? [], suite ? briefed('tests', suite) : [], linter ? briefed('static', linter) : []].flat();
}

/** Where no likely command will do, the best of all that the repository has. */
function anyCheck(paths: readonly string[], { validation }: Facts): BriefedCheck[] {
  const run = validation.runs.find(
    ({ local, canFail, focused, command, directory }) =>
      local && canFail && !focused && command.resolves && paths.some((path) => isWithin(path, directory)),
  );
  if (!run || PLACEHOLDER.test(run.command.text) || run.command.text.includes('\n')) return [];
  const { text, directory, location } = run.command;
  const kind = run.tests ? 'tests' : 'static';
  return [{ kind, command: maskSecrets(text), directory: directory || '.', tool: run.tool, location }];
}

export function checksFor(paths: readonly string[], facts: Facts): BriefedCheck[] {
  const { ofFile } = ecosystemsOf(facts.knowledge);
  const programs = paths.filter(ofFile);
  const homeOf = (path: string) => `${ofFile(path)?.id} ${facts.projects.owning(path)?.directory}`;
  const groups = [...groupBy(programs.length > 0 ? programs : paths, homeOf).values()].slice(0, MOST_PROJECTS);
  const checks = groups.flatMap((group) => checksOfGroup(group, facts));
  if (checks.length === 0) return anyCheck(paths, facts);
  return uniqueBy(checks, ({ command, directory }) => `${directory} ${command}`);
}
