// The facts that packs can count on. Each member here is in the manual, and keeps working in later versions.
import type { Facts as All } from './types.js';

type Item<List> = List extends readonly (infer One)[] ? One : never;

/** A list, with only these members of each item. */
type Some<List, Members extends keyof Item<List>> = readonly Pick<Item<List>, Members>[];

type Runs = Some<
  Item<All['commands']['all']>['runs'],
  'tool' | 'argv' | 'effects' | 'canFail' | 'directory' | 'location' | 'chain' | 'grade'
>;
type Tasks = Some<All['graph']['tasks'], 'runner' | 'name' | 'command' | 'directory' | 'location' | 'description'>;
type Document = Pick<Item<All['guidance']['documents']>, 'path'> & {
  blocks: Some<Item<All['guidance']['documents']>['blocks'], 'kind' | 'line' | 'text' | 'section' | 'spans'>;
};

interface Command extends Pick<Item<All['commands']['all']>, 'origin' | 'text' | 'location' | 'preMerge' | 'resolves'> {
  runs: Runs;
}

type CommandRun = Item<Runs> & { command: Command; local: boolean; preMerge: boolean };

type Job = Item<All['ci']['jobs']>;

/** Everything that a rule can ask. Each fact is computed when it is first read, and only once. */
export interface Facts {
  readonly files: Pick<
    All['files'],
    | 'all'
    | 'own'
    | 'exists'
    | 'isFile'
    | 'isDirectory'
    | 'children'
    | 'under'
    | 'named'
    | 'roleOf'
    | 'isOwn'
    | 'isIgnored'
    | 'text'
    | 'json'
    | 'yaml'
    | 'toml'
    | 'xml'
  >;
  readonly projects: Pick<All['projects'], 'sourceFiles'> & {
    all: Some<All['projects']['all'], 'name' | 'ecosystem' | 'directory' | 'dependencies' | 'location'>;
  };
  readonly environment: {
    runtimes: Some<All['environment']['runtimes'], 'runtime' | 'version' | 'location'>;
    lockfiles: Some<All['environment']['lockfiles'], 'location'>;
    templates: Some<All['environment']['templates'], 'variables' | 'location'>;
    services: Some<All['environment']['services'], 'name' | 'image' | 'location'>;
  };
  readonly tests: { inspected: Some<All['tests']['inspected'], 'layer' | 'location'> };
  readonly guidance: {
    documents: readonly (Document & Pick<Item<All['guidance']['documents']>, 'kind' | 'agents'>)[];
    entrypoints: Some<All['guidance']['entrypoints'], 'path' | 'agents'>;
    /** Parses any document in the repository, guidance or not. */
    parse(path: string): Document | undefined;
  };
  readonly references: {
    /** What one guidance document names, in line order. */
    in(path: string): Some<ReturnType<All['references']['in']>, 'kind' | 'text' | 'resolves' | 'target' | 'location'>;
  };
  readonly commands: {
    all: readonly Command[];
    /** The runs that have one of these effects. Those that serve only a side project are left out. */
    runs(...effects: Parameters<All['commands']['runs']>): readonly CommandRun[];
  };
  readonly graph: {
    tasks: Tasks;
    /** Follows shell text down to the tools that it runs. */
    follow(script: Pick<Command, 'text' | 'location'> & { directory: string }): { runs: Runs };
  };
  readonly validation: { runs: readonly (CommandRun & Pick<Item<All['validation']['runs']>, 'layer'>)[] };
  readonly checks: { all: Some<All['checks']['all'], 'title' | 'effects' | 'stage' | 'blocks' | 'location' | 'chain'> };
  readonly ci: {
    jobs: readonly (Pick<Job, 'system' | 'name' | 'triggers' | 'preMerge' | 'timeoutMinutes' | 'location'> & {
      steps: Some<Job['steps'], 'name' | 'run'>;
    })[];
  };
  readonly gitHooks: Some<All['gitHooks'], 'event' | 'location'>;
  readonly acceptance: {
    branchRules: Some<All['acceptance']['branchRules'], 'title' | 'requiresChecks' | 'requiresApproval' | 'location'>;
    mergeQueues: Some<All['acceptance']['mergeQueues'], 'title' | 'location'>;
  };
  readonly release: { paths: Some<All['release']['paths'], 'action' | 'name' | 'tool' | 'location' | 'chain'> };
  readonly owners: Pick<All['owners'], 'ownersOf'>;
  readonly history: Pick<All['history'], 'limit' | 'renamedTo' | 'onceExisted'>;
  readonly agents: {
    instructions: Some<All['agents']['instructions'], 'path' | 'kind' | 'agents' | 'loading'>;
    hooks: Some<All['agents']['hooks'], 'agent' | 'event' | 'location'>;
    permissions: Some<All['agents']['permissions'], 'agent' | 'decision' | 'text' | 'location'>;
    mcpServers: Some<All['agents']['mcpServers'], 'agent' | 'name' | 'location'>;
  };
  readonly guards: { all: Some<All['guards']['all'], 'kind' | 'agent' | 'summary' | 'location' | 'chain'> };
  readonly automation: { playbooks: Some<All['automation']['playbooks'], 'name' | 'kind' | 'path' | 'agents'> };
  readonly impact: {
    /** The source files that match a task in plain words, best first. */
    rank(task: string): Pick<ReturnType<All['impact']['rank']>, 'files'>;
    neighboursOf(path: string): Pick<ReturnType<All['impact']['neighboursOf']>, 'imports' | 'importers'>;
  };
  readonly records: Pick<All['records'], 'of' | 'guardDecisions' | 'auditTrails'>;
  readonly observations: Pick<All['observations'], 'records'>;
  /** The Model Experience metrics. Undefined unless the scan was asked to measure them. */
  readonly mx: All['mx'];
  /** The CI, task, hook and agent files that do not parse. */
  readonly malformedFiles: All['malformedFiles'];
}
