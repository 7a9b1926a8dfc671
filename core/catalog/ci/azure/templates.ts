import type { ChainLink } from '../../../model/evidence.js';
import { directoryOf, joinPath } from '../../../paths.js';
import { unlessSecret } from '../../../secrets/mask.js';
import { evaluate, interpolate, type Lookup, mayHold, placeholder } from '../../../syntax/ci-expression.js';
import { SOME_TEXT, type Value } from '../../../syntax/ci-values.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { type Budget, DEEPEST_INCLUDE, linkAt, variablesOf } from '../jobs.js';
import type { Situation } from '../situations.js';

/** What a part of a pipeline inherits from the parts and templates around it. */
export interface Scope {
  files: Files;
  budget: Budget;
  parameters: ReadonlyMap<string, DataNode>;
  variables: ReadonlyMap<string, string>;
  situations: readonly Situation[];
  via: readonly ChainLink[];
}

export interface Scoped {
  node: DataNode;
  scope: Scope;
}

const LONE_PARAMETER = /^\$\{\{ ?parameters\.(\w+) ?\}\}$/;
const ROOT_VARIABLES =
  /\$\((?:Build\.SourcesDirectory|System\.DefaultWorkingDirectory|Build\.Repository\.LocalPath)\)/gi;

const REASONS = new Map([
  ['request', 'PullRequest'],
  ['manual', 'Manual'],
  ['schedule', 'Schedule'],
]);

function buildValue(name: string, { event, branch }: Situation): Value {
  const isRequest = event === 'request';
  if (name === 'variables.build.reason') return REASONS.get(event) ?? 'IndividualCI';
  if (name === 'variables.build.sourcebranchname') return isRequest ? 'merge' : (branch ?? SOME_TEXT);
  if (name !== 'variables.build.sourcebranch') return undefined;
  if (isRequest) return 'refs/pull/1/merge';
  return branch === undefined ? { prefix: 'refs/tags/' } : `refs/heads/${branch}`;
}

function lookupIn({ parameters, via }: Scope, situation?: Situation): Lookup {
  return (name) => {
    // Whoever starts a run by hand chooses its parameters, but not the text that a template is given.
    const given = parameters.get(name.replace('parameters.', ''));
    const isFixed = via.length > 0 && typeof given?.value === 'string';
    const node = situation?.event === 'manual' && !isFixed ? undefined : given;
    if (typeof node?.value === 'boolean') return node.value;
    if (node) return node.string()?.includes('$') ? undefined : node.string();
    return situation && buildValue(name.toLowerCase(), situation);
  };
}

export function where(condition: string | undefined, scope: Scope): Scope {
  return { ...scope, situations: scope.situations.filter((each) => mayHold(condition, lookupIn(scope, each))) };
}

/** Fills in parameters and variables. A macro that is left would read as a command substitution in a shell. */
export function substitute(text: string, scope: Scope): string {
  const expanded = interpolate(text, '${{', '}}', (inner) => {
    const value = evaluate(inner, lookupIn(scope));
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : placeholder(inner);
  });
  return expanded
    .replace(ROOT_VARIABLES, '.')
    .replace(
      /\$\(([\w.]+)\)/g,
      (whole, name: string) =>
        unlessSecret(name, scope.variables.get(name)) ?? (/[A-Z.]/.test(name) ? placeholder(name) : whole),
    );
}

export function withVariables(node: DataNode, scope: Scope): Scope {
  const listed = node.items().map((item) => [item.get('name').string(), item.get('value').string()]);
  const pairs = Array.isArray(node.value) ? listed : Object.entries(variablesOf(node));
  const known = pairs.flatMap(([name, value]) =>
    name && value && !value.includes('$') ? [[name, value] as const] : [],
  );
  return { ...scope, variables: new Map([...scope.variables, ...known]) };
}

const dereference = (node: DataNode, { parameters }: Scope): DataNode =>
  parameters.get(LONE_PARAMETER.exec(node.string() ?? '')?.[1] ?? '') ?? node;

export function defaultsOf(declared: DataNode): [string, DataNode][] {
  if (!Array.isArray(declared.value)) return declared.entries();
  return declared.items().map((item) => [item.get('name').string() ?? '', item.get('default')]);
}

/** Opens the template that a node names, when it is in this repository. */
export function openTemplate(node: DataNode, scope: Scope): Scoped | undefined {
  const written = node
    .get('template')
    .string()
    ?.replace(/@self$/, '');
  if (!written || written.includes('@') || scope.via.length > DEEPEST_INCLUDE) return undefined;
  const path = written.startsWith('/') ? joinPath('', written.slice(1)) : joinPath(directoryOf(node.path), written);
  if (!path || !scope.files.isFile(path) || scope.via.some((link) => link.path === path)) return undefined;
  const template = scope.files.yaml(path);
  const given = node
    .get('parameters')
    .entries()
    .map(([name, value]) => [name, dereference(value, scope)] as const);
  const parameters = new Map([...defaultsOf(template.get('parameters')), ...given]);
  return { node: template, scope: { ...scope, parameters, via: [...scope.via, linkAt(node, `template: ${written}`)] } };
}

/** The stages, jobs or steps of a list, with templates, conditional insertions and list parameters put in place. */
export function expand(list: DataNode, key: string, scope: Scope, depth = 0): Scoped[] {
  return dereference(list, scope)
    .items()
    .flatMap((item): Scoped[] => {
      if (depth > DEEPEST_INCLUDE * 2 || !scope.budget.spend()) return [];
      if (item.string()) return dereference(item, scope) === item ? [] : expand(item, key, scope, depth + 1);
      const [first = ''] = item.keys();
      if (first.startsWith('${{')) {
        const condition = /^\$\{\{ ?(?:else)?if (.*)\}\}$/.exec(first)?.[1];
        const inner = where(condition, scope);
        return inner.situations.length > 0 ? expand(item.get(first), key, inner, depth + 1) : [];
      }
      const template = openTemplate(item, scope);
      return template ? expand(template.node.get(key), key, template.scope, depth + 1) : [{ node: item, scope }];
    });
}
