import type { ToolRun } from '../../catalog/runners/types.js';
import { uniqueBy } from '../../collections.js';
import { baseName, directoryOf } from '../../paths.js';
import type { Command } from '../commands/types.js';
import type { Facts } from '../types.js';
import { commandGates } from './gates.js';
import { actionOf, actsOnCluster, hasWord, namesProduction, opensProductionData, staysLocal } from './targets.js';
import type { Exposure } from './types.js';

const EVERYDAY_NAMES = [
  ...['setup', 'bootstrap', 'install', 'postinstall', 'prepare'],
  ...['dev', 'start', 'serve', 'run', 'test'],
];
const LOADED_BY_DEFAULT = ['.env', '.env.development', '.env.dev', '.env.test'];
const DATA_STORE =
  /\b(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?|sqlserver):\/\/(?:[^\s/@]{0,200}@)?([\w.-]+)/;
const HOST_SETTING = /^(?:export )?(?:DB_|DATABASE_|PG|MYSQL_|REDIS_)HOST=["']?([\w.-]+)/;

/** The tasks that everyone runs without a second thought. A variant such as `test:live` is a choice. */
export const everydayCommands = ({ commands }: Facts): Command[] =>
  commands.all.filter(
    ({ task, side }) => task && !side && EVERYDAY_NAMES.includes(baseName(task.name).replace(/\.sh$/, '')),
  );

/** The host of a data store whose name says that it is production. */
function productionStoreIn(text: string): string | undefined {
  const host = DATA_STORE.exec(text)?.[1] ?? HOST_SETTING.exec(text)?.[1];
  return host?.includes('.') && hasWord(host, ['prod', 'production']) && !hasWord(host, ['non', 'pre', 'local'])
    ? host
    : undefined;
}

function reachOf(run: ToolRun, command: Command, facts: Facts): string | undefined {
  const settings = [...run.argv, ...Object.entries(run.env).map((pair) => pair.join('='))];
  const host = settings.map(productionStoreIn).find(Boolean) ?? (opensProductionData(run) && 'a production database');
  const isInstaller = command.task?.name.includes('install') && actionOf(run) === 'deploy';
  const isOwnCluster = actsOnCluster(run) && !namesProduction(run.argv.join(' '));
  const ships = actionOf(run) && !isInstaller && !isOwnCluster && !staysLocal(run, command.runs);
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

export function exposuresOf(facts: Facts): Exposure[] {
  const reached = everydayCommands(facts).flatMap((command) =>
    command.runs.flatMap((run): Exposure[] => {
      const summary = reachOf(run, command, facts);
      const { text: name, directory, location } = command;
      return summary ? [{ name, summary, directory, location, chain: run.chain }] : [];
    }),
  );
  return [...uniqueBy(reached, ({ name, directory }) => `${directory} ${name}`), ...settingExposures(facts)];
}
