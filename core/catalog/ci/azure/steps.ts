import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Mask, Step } from '../../runners/types.js';
import { afterFailure, declaredCall, directoryFrom, firstOf, flagsOf, maskAt, stepOf, variablesOf } from '../jobs.js';
import { isPowerShell, POWERSHELL } from '../shells.js';
import { triggersOf } from '../situations.js';
import type { CiStep } from '../types.js';
import { expand, type Scope, substitute, where } from './templates.js';

type Inputs = (name: string) => string | undefined;

const commandOf = (input: Inputs, fallback: string, custom: string): string =>
  input('command') === 'custom' ? (input(custom) ?? '') : (input('command') ?? fallback);

const scriptFile = (input: Inputs) => `${input('filePath') ?? input('scriptPath') ?? ''} ${input('arguments') ?? ''}`;

/** The command line that each built-in task amounts to, by its name in lower case. */
const TASKS = new Map<string, (input: Inputs) => string>([
  [
    'dotnetcorecli',
    (input) =>
      `dotnet ${commandOf(input, 'build', 'custom').replace(/^push$/, 'nuget push')} ${input('arguments') ?? ''}`,
  ],
  ['npm', (input) => `npm ${commandOf(input, 'install', 'customCommand')}`],
  ['nugetcommand', (input) => `nuget ${commandOf(input, 'restore', 'arguments')}`],
  ['maven', (input) => `mvn ${input('goals') ?? 'package'} ${input('options') ?? ''}`],
  ['gradle', (input) => `./gradlew ${input('tasks') ?? 'build'} ${input('options') ?? ''}`],
  ['go', (input) => `go ${commandOf(input, 'get', 'customCommand')} ${input('arguments') ?? ''}`],
  ['docker', (input) => `docker ${(input('command') ?? 'push').replace('buildAndPush', 'push')}`],
  ['vstest', () => 'dotnet test'],
  ['vsbuild', () => 'msbuild'],
  ['msbuild', () => 'msbuild'],
  ['cmake', (input) => `cmake ${input('cmakeArgs') ?? ''}`],
  ['bash', scriptFile],
  ['shellscript', scriptFile],
  ['powershell', scriptFile],
  ['pythonscript', (input) => `python ${scriptFile(input)}`],
]);

/** For a step or a job. */
export function maskOf(owner: DataNode): Mask | undefined {
  const [ignored, condition] = [owner.get('continueOnError'), owner.get('condition')];
  if (ignored.string() === 'true') return maskAt(ignored, 'continueOnError');
  return condition.string()?.trim() === 'failed()' ? afterFailure(condition, 'condition: failed()') : undefined;
}

function runOf(step: DataNode, scope: Scope): Step | undefined {
  const inputs = step.get('inputs');
  const task = step.get('task').string()?.replace(/@.*/, '');
  const folder = firstOf(step.get('workingDirectory'), inputs.get('workingDirectory'), inputs.get('workingDir'));
  const common = {
    directory: directoryFrom(substitute(folder?.string() ?? '', scope)),
    env: variablesOf(step.get('env')),
    mask: maskOf(step),
  };
  const inline = task === 'PythonScript' ? [] : [inputs.get('script'), inputs.get('inlineScript')];
  const script = firstOf(...['script', 'bash', 'pwsh', 'powershell'].map((key) => step.get(key)), ...inline);
  if (script) {
    const failsOnMessages = [step, inputs].some((owner) => owner.get('failOnStderr').string() === 'true');
    // The other shells go on after a failure too, and their last command decides.
    const shell = [task, ...step.keys()].some(isPowerShell) ? POWERSHELL : { errexit: failsOnMessages };
    return { ...common, ...shell, text: substitute(script.string() ?? '', scope), location: script.textLocation };
  }
  const { location } = step;
  const template = step.get('template').string();
  if (!task) return template ? declaredCall(template, location) : undefined;
  const command = TASKS.get(task.toLowerCase())?.((name) => inputs.get(name).string());
  if (command) return { ...common, location, text: substitute(command.trim(), scope) };
  return { ...common, location, argv: [task, ...flagsOf(inputs)] };
}

export function readSteps(list: DataNode, outer: Scope): CiStep[] {
  return expand(list, 'steps', outer).flatMap(({ node, scope }) => {
    const run = node.get('enabled').value === false ? undefined : runOf(node, scope);
    if (!run) return [];
    const condition = node.get('condition').string();
    const triggers = triggersOf(where(condition, scope).situations);
    const borrowed = node.get('template').exists ? 'template' : undefined;
    return [{ ...stepOf(run, triggers, scope.via), borrowed, name: node.get('displayName').string(), condition }];
  });
}
