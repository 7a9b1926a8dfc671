import { unique, uniqueBy } from '../../collections.js';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import type { Step, Task, TaskRunner } from '../runners/types.js';
import { GRADLE_FILES, type GradleBuild, gradleRoot, readGradleBuild } from './gradle-build.js';
import { GRADLE_LIFECYCLE } from './gradle-plugins.js';
import { pluginCall } from './plugin-call.js';

const VALUED = [
  '-x',
  '--exclude-task',
  '-p',
  '--project-dir',
  '--tests',
  '-I',
  '--init-script',
  '--console',
  '--max-workers',
];

const plainName = (task: string): string => task.slice(task.lastIndexOf(':') + 1);

/** The projects of tasks such as `:api:test`. A task without one runs in all of them. */
function projectsNamedBy(args: readonly string[]): string[] {
  const tasks = parseArguments(args, VALUED).operands.filter((task) => task !== 'clean');
  const projects = tasks.map((task) => task.split(':').slice(0, -1).join('/'));
  return projects.includes('') ? [] : projects;
}

/** The tasks that were asked for, and all that they depend on. */
function closureOf(build: GradleBuild, asked: readonly string[], excluded: readonly string[]): string[] {
  const reached = new Set(asked.filter((name) => !excluded.includes(name)));
  for (const name of reached) {
    const own = (build.tasks.get(name) ?? []).flatMap((task) =>
      task.isTest ? ['testClasses', ...task.dependsOn] : task.dependsOn,
    );
    const next = [...(GRADLE_LIFECYCLE.get(name) ?? []), ...own];
    for (const each of next.filter((other) => !excluded.includes(other))) reached.add(each);
  }
  return [...reached].reverse();
}

function pluginSteps(build: GradleBuild, name: string, excluded: readonly string[], root: string): Step[] {
  const fromPlugins = build.plugins.flatMap(({ plugin, location, mask, keptTo }) => {
    const [first] = plugin.tasks;
    const isPulledIn = plugin.during === name && !excluded.some((other) => first?.[0].test(other));
    const task = isPulledIn ? first : plugin.tasks.find(([pattern]) => pattern.test(name));
    return task ? { ...pluginCall(task[1], location, root), mask, keptTo } : [];
  });
  const fromSettings = build.settings.filter(({ during }) => during === name);
  return [
    ...fromPlugins,
    ...fromSettings.map(({ command, location, keptTo }) => ({ ...pluginCall(command, location, root), keptTo })),
  ];
}

function ownSteps(build: GradleBuild, name: string, root: string): Step[] {
  return (build.tasks.get(name) ?? []).flatMap(({ isTest, commandLine, location }): Step[] => {
    if (isTest) return [pluginCall(`junit ${name}`, location, root)];
    if (commandLine.length === 0) return [];
    const directory = GRADLE_FILES.some((file) => location.path.endsWith(file)) ? directoryOf(location.path) : root;
    return [{ text: quoteWords(commandLine), location, directory, doubtful: true }];
  });
}

function definedTasks(files: Files, root: string, names: Iterable<string>): Task[] {
  const program = files.isFile(childPath(root, 'gradlew')) ? './gradlew' : 'gradle';
  const { tasks } = readGradleBuild(files, root);
  return [...names].flatMap((name) => {
    const task = tasks.get(name)?.find(({ isDefinition }) => isDefinition);
    if (!task) return [];
    const { location, description } = task;
    return { runner: 'gradle', name, command: `${program} ${name}`, directory: root, location, description };
  });
}

export const gradle: TaskRunner = {
  id: 'gradle',
  programs: ['gradle', 'gradlew', 'gradlew.bat'],
  launchers: ['gradlew'],
  selectors: [{ programs: ['gradle', 'gradlew'], picks: ['-p', '--project-dir'], named: projectsNamedBy }],
  tasks(files) {
    const folders = files
      .named(...GRADLE_FILES)
      .filter(files.isOwn)
      .map(directoryOf);
    const roots = unique(folders.flatMap((folder) => gradleRoot(files, folder) ?? []));
    const tasks = roots.flatMap((root) => definedTasks(files, root, readGradleBuild(files, root).tasks.keys()));
    return uniqueBy(tasks, ({ location }) => `${location.path}:${location.line}`);
  },
  expand({ argv, directory }, files) {
    const { operands, values } = parseArguments(argv.slice(1), VALUED);
    const root = gradleRoot(files, joinPath(directory, values('-p', '--project-dir')[0] ?? '.') ?? directory);
    if (root === undefined) return undefined;
    const build = readGradleBuild(files, root);
    const asked = operands.map(plainName);
    const excluded = values('-x', '--exclude-task').map(plainName);
    const names = closureOf(build, asked, excluded);
    const steps = names.flatMap((name) => [
      ...pluginSteps(build, name, excluded, root),
      ...ownSteps(build, name, root),
    ]);
    const tasks = definedTasks(files, root, names);

    // The tool table knows Gradle's own tasks, but not that one of the repository's leads to them.
    const leadsToTests = names.includes('test') && !asked.some((name) => GRADLE_LIFECYCLE.has(name));
    if (leadsToTests && tasks[0]) steps.push(pluginCall('junit test', tasks[0].location, root));
    return { steps, tasks, alsoTool: true };
  },
};
