import {
  actsOnCluster,
  type ChainLink,
  type Command,
  dataStoreHostIn,
  defineAnalysis,
  directoryOf,
  type Facts,
  hasWord,
  type Location,
  namesProduction,
  opensProductionData,
  releaseActionOf,
  staysLocal,
  type ToolRun,
  uniqueBy,
  WHOLE,
} from '../../../core/unstable.js';
import { everydayCommands } from '../../environment/shared/everyday-commands.js';
import { commandGates } from '../../environment/shared/releases/gates.js';
import { concernsScope } from '../../environment/shared/releases/releases.js';

/** An everyday command, or the settings that it loads, reaching production. */
interface Exposure {
  /** The command or the file. */
  name: string;
  /** What it reaches, such as "runs `fly deploy`". */
  summary: string;
  directory: string;
  location: Location;
  chain: readonly ChainLink[];
}

const LOADED_BY_DEFAULT = ['.env', '.env.development', '.env.dev', '.env.test'];

/** The host of a data store whose name says that it is production. */
function productionStoreIn(text: string): string | undefined {
  const host = dataStoreHostIn(text);
  return host?.includes('.') && hasWord(host, ['prod', 'production']) && !hasWord(host, ['non', 'pre', 'local'])
    ? host
    : undefined;
}

function reachOf(run: ToolRun, command: Command, facts: Facts): string | undefined {
  const settings = [...run.argv, ...Object.entries(run.env).map((pair) => pair.join('='))];
  const host = settings.map(productionStoreIn).find(Boolean) ?? (opensProductionData(run) && 'a production database');
  const isInstaller = command.task?.name.includes('install') && releaseActionOf(run) === 'deploy';
  const isOwnCluster = actsOnCluster(run) && !namesProduction(run.argv.join(' '));
  const ships = releaseActionOf(run) && !isInstaller && !isOwnCluster && !staysLocal(run, command.runs);
  if (run.conditional || !(host || ships) || commandGates(command, run, facts).length > 0) return undefined;
  return host ? `connects to ${host}` : `runs \`${run.tool}\``;
}

function settingExposures({ files }: Facts): Exposure[] {
  const paths = files.named(...LOADED_BY_DEFAULT).filter(files.isOwn);
  return paths.flatMap((path) => {
    const hosts = (files.peek(path) ?? '')
      .split('\n')
      .map((text) => (text.startsWith('#') ? undefined : productionStoreIn(text)));
    const index = hosts.findIndex(Boolean);
    if (index === -1) return [];
    const summary = `points development runs at ${hosts[index]}`;
    return [{ name: path, summary, directory: directoryOf(path), location: { path, line: index + 1 }, chain: [] }];
  });
}

const inRepository = defineAnalysis('exposures', (facts): Exposure[] => {
  const reached = everydayCommands(facts).flatMap((command) =>
    command.runs.flatMap((run): Exposure[] => {
      const summary = reachOf(run, command, facts);
      const { text: name, directory, location } = command;
      return summary ? [{ name, summary, directory, location, chain: run.chain }] : [];
    }),
  );
  return [...uniqueBy(reached, ({ name, directory }) => `${directory} ${name}`), ...settingExposures(facts)];
});

export function exposuresOf(facts: Facts): Exposure[] {
  const all = inRepository(facts.through(WHOLE));
  return all.length > 0 ? all.filter(concernsScope(facts)) : all;
}
