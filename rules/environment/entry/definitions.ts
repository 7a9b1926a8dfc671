import type { Script } from '../../../core/catalog/runners/types.js';
import { RUNTIME_INSTALLERS } from '../../../core/catalog/version-managers/table.js';
import { type Area, filesNamed, homeOf, withoutComments } from '../../../core/facts/environment/area.js';
import { knownRuntimes, toolLists } from '../../../core/facts/environment/runtimes.js';
import type { Sighting } from '../../../core/facts/environment/types.js';
import { directoryOf, joinPath } from '../../../core/paths.js';
import { listOf } from '../../../core/text.js';
import {
  composeFiles,
  composeServices,
  devContainerFiles,
  developmentDockerfiles,
  isDevelopmentCompose,
} from '../shared/development.js';

/** Files that define an environment once they hold what the pattern asks for. */
const DEFINITION_FILES: readonly (readonly [name: string, title: string, supplies: RegExp])[] = [
  ['flake.nix', 'A Nix development shell', /devShells?\b|mkShell|devenv\./],
  ['shell.nix', 'A Nix development shell', /mkShell|[bB]uildInputs|shellNix|shellFor/],
  ['devenv.nix', 'devenv', /languages|packages|services/],
  ['devbox.json', 'Devbox', /"packages": ?[[{]\s{0,40}"/],
  ['activate-hermit', 'Hermit', /hermit/i],
  ['pixi.toml', 'Pixi', /dependencies\]/],
  ['Vagrantfile', 'A Vagrant machine', /\.provision\b/],
  ['.gitpod.yml', 'A Gitpod workspace', /^image:|\binit:/m],
];

/** Where cloud agents keep their set-up, and the keys that hold its commands. */
const CLOUD_SETUPS = [
  { path: '.cursor/environment.json', format: 'json', keys: [['install'], ['start']] },
  { path: '.codex/environments/environment.toml', format: 'toml', keys: [['setup', 'script']] },
  { path: '.gitlab/duo/agent-config.yml', format: 'yaml', keys: [['setup_script']] },
] as const;
const CLOUD_SCRIPTS = ['.openhands/setup.sh'];
const COPILOT_JOB = 'copilot-setup-steps';

const at = (path: string, summary: string): Sighting => ({ location: { path, line: 1 }, summary });

/** The shell text that a cloud agent runs to prepare its machine. */
export function cloudSetupScripts({ files }: Area): Script[] {
  const steps = copilotSteps(files).map((step) => ({
    node: step.get('run'),
    directory: joinPath('', step.get('working-directory').string() ?? ''),
  }));
  const keyed = CLOUD_SETUPS.flatMap(({ path, format, keys }) =>
    keys.flatMap((key) =>
      files[format](path)
        .get(...key)
        .items(),
    ),
  );
  const inline = [...steps, ...keyed.map((node) => ({ node, directory: '' }))].flatMap(({ node, directory }) => {
    const text = node.string();
    return text === undefined || directory === undefined ? [] : [{ text, location: node.textLocation, directory }];
  });
  const scripts = CLOUD_SCRIPTS.flatMap((path) => {
    const text = files.text(path);
    return text === undefined ? [] : [{ text, location: { path, line: 1 }, directory: '' }];
  });
  return [...inline, ...scripts];
}

function copilotSteps(files: Area['files']) {
  const workflows = ['yml', 'yaml'].map((ending) => files.yaml(`.github/workflows/${COPILOT_JOB}.${ending}`));
  return workflows.flatMap((workflow) => workflow.get('jobs', COPILOT_JOB, 'steps').items());
}

function cloudSetups(area: Area): Sighting[] {
  const { files, facts } = area;
  const actions = copilotSteps(files).map((step) => step.get('uses'));
  const cursor = files.json('.cursor/environment.json');
  const suppliers = [
    ...actions.filter((action) => action.exists && !action.string()?.startsWith('actions/checkout')),
    ...[cursor.get('build', 'dockerfile'), cursor.get('snapshot')].filter((node) => node.exists),
    ...cloudSetupScripts(area).filter((script) => facts.graph.follow(script).runs.length > 0),
  ];
  return suppliers.slice(0, 1).map(({ location }) => ({ location, summary: "A cloud agent's environment is set up." }));
}

function devContainer({ files }: Area, path: string): Sighting[] {
  const container = files.json(path);
  const image = container.get('image');
  if (image.string()) return [{ location: image.location, summary: `A dev container runs ${image.string()}.` }];
  const sources = [
    container.get('build', 'dockerfile'),
    container.get('dockerFile'),
    container.get('dockerComposeFile'),
  ];
  const source = sources
    .flatMap((node) => node.strings().flatMap((relative) => joinPath(directoryOf(path), relative) ?? []))
    .find((target) => /^(?:FROM |services:)/im.test(files.text(target) ?? ''));
  return source ? [at(path, `A dev container is built from ${source}.`)] : [];
}

function toolchainManagers(area: Area): Sighting[] {
  const runtimes = [...knownRuntimes(area).flatMap(({ tools }) => tools), ...RUNTIME_INSTALLERS];
  return toolLists(area)
    .filter(
      ({ path, manager, tools }) =>
        tools.some(({ name }) => runtimes.includes(name)) || manager.suppliesRuntime?.(path, area.files),
    )
    .map(({ path }) => at(path, `${path} supplies the toolchain.`));
}

export function readDefinitions(area: Area): Sighting[] {
  const { files, projects } = area;
  const holds = (path: string, pattern: RegExp) => pattern.test(withoutComments(files.text(path) ?? ''));
  const isAtTop = (path: string) => {
    const home = homeOf(path).replace(/(?:^|\/)(?:bin|nix)$/, '');
    return home === '' || projects.main.some(({ directory }) => directory === home);
  };
  const serviceNames = (path: string) => listOf(composeServices(area, path).map(([name]) => name));
  const definitions = [
    ...devContainerFiles(area)
      .filter(isAtTop)
      .flatMap((path) => devContainer(area, path)),
    ...toolchainManagers(area).filter(({ location }) => isAtTop(location.path)),
    ...DEFINITION_FILES.flatMap(([name, title, supplies]) =>
      filesNamed(area, name)
        .filter((path) => isAtTop(path) && holds(path, supplies))
        .map((path) => at(path, `${title} supplies the toolchain.`)),
    ),
    ...composeFiles(area)
      .filter((path) => isDevelopmentCompose(area, path))
      .map((path) => at(path, `A development compose file supplies ${serviceNames(path)}.`)),
    ...developmentDockerfiles(area)
      .filter((path) => holds(path, /^FROM /im))
      .map((path) => at(path, 'A development Dockerfile supplies the toolchain.')),
    ...cloudSetups(area),
  ];
  const isNested = ({ location }: Sighting) => Number(!location.path.startsWith('.') && location.path.includes('/'));
  return definitions.sort((a, b) => isNested(a) - isNested(b));
}
