import { unique } from '../../../collections.js';
import { joinPath } from '../../../paths.js';
import { withoutComments } from '../../../syntax/comments.js';
import { DataNode } from '../../../syntax/data/data-node.js';
import { SyntaxProblem } from '../../../syntax/data/syntax-problem.js';
import { parseYaml } from '../../../syntax/data/yaml.js';
import type { Files } from '../../../syntax/files.js';
import { routeOf, wholeTextOf } from '../jobs.js';
import type { PathRoute } from '../types.js';
import { stepsIn } from './step-list.js';
import { calledWorkflow } from './targets.js';

const FILTER_ACTION = /paths?-(?:changes-)?filter|changed-files|files-changed|changed-paths/i;
const LISTS_CHANGES = /git diff|git log --name|gh pr diff|\/files\b|listFiles/;
const OUTPUT = /\b(needs|steps)\.([\w-]+)\.outputs\.([\w-]+)/g;
const EXTENSION = /(?:\\|\*)\.([a-z]{1,6})\b/g;
const MOST_SCRIPT_LINES = 1000;
const SCRIPT_FILE = /\.(?:sh|py|[cm]?js|ts|rb)$/;

export interface Surroundings {
  files: Files;
  workflow: DataNode;
  /** The steps that `steps.*` refers to. */
  steps: DataNode;
}

function leavesOf(node: DataNode): string[] {
  const text = node.string();
  if (text !== undefined) return [text];
  return (Array.isArray(node.value) ? node.items() : node.entries().map(([, value]) => value)).flatMap(leavesOf);
}

function filtersOf(input: DataNode, files: Files): DataNode {
  const text = input.string() ?? '';
  const path = text.includes('\n') ? undefined : joinPath('', text);
  if (path && files.isFile(path)) return files.yaml(path);
  try {
    return new DataNode(input.path, parseYaml(text, input.textLocation.line));
  } catch (error) {
    if (error instanceof SyntaxProblem) return input.get('');
    throw error;
  }
}

function filterRoute(step: DataNode, output: string, files: Files): PathRoute | undefined {
  const inputs = step.get('with');
  const table = ['filters', 'files_yaml', 'files_yaml_from_source_file'].find((key) => inputs.get(key).exists);
  const words = (key: string) => (inputs.get(key).string() ?? '').split(/\s+/).filter(Boolean);
  if (!table) return routeOf(step.location, words('files'), words('files_ignore'));
  const filters = filtersOf(inputs.get(table), files);
  const name = filters.keys().find((key) => key === output) ?? filters.keys().find((key) => output.startsWith(key));
  const filter = name ? filters.get(name) : filters;
  return routeOf(filter.location, leavesOf(filter));
}

/** The lines of a shell script that decide a variable: those that set it, and those that set what they read. */
function linesDeciding(variable: string, script: string): string {
  const lines = script.split('\n').slice(0, MOST_SCRIPT_LINES);
  const names = new Set([variable, variable.replaceAll('-', '_')]);
  const deciding = new Set<string>();
  for (const name of names) {
    for (const [index, line] of lines.entries()) {
      if (!line.includes(`${name}=`)) continue;
      const guard = lines[index - 1] ?? '';
      const text = /(?:then|\))$/.test(guard) ? `${guard}\n${line}` : line;
      deciding.add(text);
      for (const [, read = ''] of text.matchAll(/\$\{?(\w+)/g)) if (names.size < 40) names.add(read);
    }
  }
  return [...deciding].join('\n');
}

function globsIn(text: string, files: Files): string[] {
  const folders = unique(text.match(/[\w./-]+/g) ?? [])
    .filter((word) => word.includes('/'))
    .flatMap((word) => joinPath('', word) || [])
    .filter(files.isDirectory);
  const extensions = [...text.matchAll(EXTENSION)].map(([, extension]) => `**/*.${extension}`);
  return unique([...folders.map((folder) => `${folder}/**`), ...extensions]);
}

/** A script that lists changed files routes by the folders and extensions that it names. */
function scriptRoute(step: DataNode, output: string, files: Files): PathRoute | undefined {
  const inline = step.get('run').string() ?? step.get('with', 'script').string() ?? '';
  const called = inline.split(/\s+/).flatMap((word) => (SCRIPT_FILE.test(word) ? (joinPath('', word) ?? []) : []));
  const text = withoutComments([inline, ...called.map((path) => files.peek(path) ?? '')].join('\n'), 'hash');
  if (!LISTS_CHANGES.test(text)) return undefined;
  const own = globsIn(linesDeciding(output, text), files);
  const globs = own.length > 0 ? own : globsIn(text, files);
  const onlySkips = /grep -[a-zA-Z]{0,4}v/.test(text) && !/grep -[a-uw-zA-Z]{1,4} /.test(text);
  return onlySkips ? routeOf(step.location, [], globs) : routeOf(step.location, globs);
}

function stepOutputRoute(id: string, output: string, { files, steps }: Surroundings): PathRoute | undefined {
  const step = stepsIn(steps).find((item) => item.get('id').string() === id);
  if (!step) return undefined;
  const isFilter = FILTER_ACTION.test(step.get('uses').string() ?? '');
  return isFilter ? filterRoute(step, output, files) : scriptRoute(step, output, files);
}

function jobOutputRoute(id: string, output: string, around: Surroundings, depth: number): PathRoute | undefined {
  const job = around.workflow.get('jobs', id);
  const target = calledWorkflow(job.get('uses'), around.files);
  if (!target) {
    return routeBehind(wholeTextOf(job.get('outputs', output)), { ...around, steps: job.get('steps') }, depth + 1);
  }
  const workflow = around.files.yaml(target);
  const value = wholeTextOf(workflow.get('on', 'workflow_call', 'outputs', output, 'value'));
  return routeBehind(value.replace(/\bjobs\./g, 'needs.'), { ...around, workflow }, depth + 1);
}

/** The paths behind the outputs of changed-file steps and jobs that an expression reads. */
export function routeBehind(expression: string, around: Surroundings, depth = 0): PathRoute | undefined {
  if (depth > 3) return undefined;
  const routes = [...expression.matchAll(OUTPUT)].slice(0, 6).flatMap(([, kind, id = '', output = '']) => {
    const route = kind === 'steps' ? stepOutputRoute(id, output, around) : jobOutputRoute(id, output, around, depth);
    return route ?? [];
  });
  const [first] = routes;
  const all = (key: 'paths' | 'ignored') => unique(routes.flatMap((route) => route[key]));
  return first && { paths: all('paths'), ignored: all('ignored'), location: first.location };
}
