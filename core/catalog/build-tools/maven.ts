import { childPath, directoryOf } from '../../paths.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { mergedBy } from '../runners/kept-to.js';
import type { Call, TaskRunner } from '../runners/types.js';
import { MAVEN_GOALS, MAVEN_PHASES, MAVEN_SETTINGS } from './maven-plugins.js';
import { below, flatten, type Plugin, pomAt, prefixOf, readReactor, textAt } from './maven-reactor.js';
import { pluginCall } from './plugin-call.js';

const VALUED = [
  '-f',
  '--file',
  '-P',
  '--activate-profiles',
  '-pl',
  '--projects',
  '-s',
  '--settings',
  '-T',
  '-D',
  '-rf',
];
/** These only look like `-f` with a value. */
const FAILURE_MODES = ['-fae', '-ff', '-fn'];
const TOLERANT = /<(failOnViolation|failOnError|failBuild)>false/;

function definedProperties(definitions: readonly string[]): [string, string][] {
  return definitions.map((each) => each.split('=')).map(([name = '', value = 'true']) => [name, value]);
}

interface Build {
  directory: string;
  reaches(phase: string | undefined): boolean;
  isSet(property: string): boolean;
}

function goalCall(plugin: Plugin, goal: string, build: Build, phase?: string): Call[] {
  const known = MAVEN_GOALS.find((each) => each.plugin === plugin.prefix && each.goals.includes(goal));
  if (!known || (phase !== 'direct' && !build.reaches(phase ?? known.phase))) return [];
  if ([`${plugin.prefix}.skip`, ...(known.skippedBy ?? [])].some(build.isSet)) return [];
  if (textAt(plugin.element, 'configuration', 'skip') === 'true') return [];
  const tolerance = TOLERANT.exec(flatten(plugin.element))?.[1];
  const mask = tolerance ? { reason: `${tolerance} false`, location: plugin.location } : undefined;
  return [{ ...pluginCall(known.command, plugin.location, build.directory), mask }];
}

function boundCalls(plugin: Plugin, build: Build): Call[] {
  const executions = below(plugin.element, 'executions', 'execution').flatMap((execution) =>
    below(execution, 'goals', 'goal').flatMap(({ text }) => goalCall(plugin, text, build, textAt(execution, 'phase'))),
  );
  const settings = MAVEN_SETTINGS.filter((each) => each.plugin === plugin.prefix && build.reaches(each.phase))
    .filter(({ marker }) => marker.test(flatten(plugin.element)) && !build.isSet(`${plugin.prefix}.skip`))
    .map(({ command }) => pluginCall(command, plugin.location, build.directory));
  return [...executions, ...settings].map((call) => ({ ...call, keptTo: plugin.keptTo }));
}

/** A goal such as `spotless:check` or `group:artifact:version:goal`. Its plugin need not be in the POM. */
function directCalls(goal: string, plugins: readonly Plugin[], pom: string, build: Build): Call[] {
  const parts = goal.split(':');
  if (parts.length < 2) return [];
  const prefix = prefixOf((parts.length > 2 ? parts[1] : parts[0]) ?? '');
  const element = { name: 'plugin', line: 1, attributes: {}, text: '', children: [] };
  const plugin = plugins.find((each) => each.prefix === prefix) ?? {
    prefix,
    element,
    location: { path: pom, line: 1 },
    managed: false,
  };
  return goalCall(plugin, parts.at(-1)?.split('@')[0] ?? '', build, 'direct');
}

export const maven: TaskRunner = {
  id: 'maven',
  programs: ['mvn', 'mvnw', 'mvnw.cmd', 'mvnd'],
  launchers: ['mvnw'],
  selectors: [
    {
      programs: ['mvn', 'mvnw', 'mvnd'],
      picks: ['-pl', '--projects', '-f', '--file'],
      widens: ['-am', '--also-make', '-amd', '--also-make-dependents'],
    },
  ],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const words = [...wordsOf(files.text(childPath(directory, '.mvn/maven.config')) ?? ''), ...argv.slice(1)];
    const { operands, values } = parseArguments(
      words.filter((word) => !FAILURE_MODES.includes(word)),
      VALUED,
    );
    const pom = pomAt(directory, values('-f', '--file')[0] ?? '.');
    const project = files.isFile(pom) ? files.xml(pom) : undefined;
    if (!project) return undefined;

    const profiles = values('-P', '--activate-profiles')
      .flatMap((list) => list.split(','))
      .filter(Boolean);
    const reactor = readReactor(files, [pom, ...profiles].join('\n'));
    const properties = new Map([
      ...reactor.properties.map(({ name, text }): [string, string] => [name, text]),
      ...definedProperties(values('-D')),
    ]);
    const goals = operands.length > 0 ? operands : wordsOf(textAt(project, 'build', 'defaultGoal') ?? '');
    const last = Math.max(-1, ...goals.map((goal) => MAVEN_PHASES.indexOf(goal)));
    const build: Build = {
      directory: directoryOf(pom),
      reaches: (phase = '') => MAVEN_PHASES.slice(0, last + 1).includes(phase),
      isSet: (property) => properties.get(property) === 'true',
    };

    const calls = [
      ...reactor.bound.flatMap((plugin) => boundCalls(plugin, build)),
      ...goals.flatMap((goal) => directCalls(goal, reactor.plugins, pom, build)),
    ];
    const strict = reactor.properties.find(({ name }) => name === 'maven.compiler.failOnWarning');
    if (strict && build.isSet(strict.name) && build.reaches('compile')) {
      calls.push(pluginCall('javac -Werror', { path: pom, line: strict.line }, build.directory));
    }
    // The tool table cannot see a default goal.
    if (operands.length === 0 && build.reaches('test') && !build.isSet('skipTests')) {
      calls.push(pluginCall('junit test', { path: pom, line: project.line }, build.directory));
    }
    return { steps: mergedBy(calls, (call) => call.argv.join(' ')), alsoTool: true };
  },
};
