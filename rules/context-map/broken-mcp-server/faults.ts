import { type Facts, joinPath, type Location } from '../../../core/unstable.js';

type Server = Facts['agents']['mcpServers'][number];

export interface ServerFault {
  kind: 'personal' | 'missing' | 'token';
  server: Server;
  location: Location;
  /** The path, or the name of the secret. */
  text: string;
}

const HOME_FOLDER = /(?:^|[=:])(?:\/Users|\/home|[A-Za-z]:[\\/]+Users)[\\/]+([^\\/$%{<]+)[\\/]/;
/** Accounts that are the same for everyone: those of containers and CI machines. */
const SHARED_ACCOUNTS = ['node', 'vscode', 'runner', 'codespace', 'linuxbrew', 'ubuntu', 'gitpod', 'Shared', 'Public'];
const SCRIPT = /^[\w.][\w./-]*\.(?:[cm]?[jt]s|py|sh|rb)$/;

/** In the arguments of a container or a remote shell, only the part before a colon is on this machine. */
function personalPath({ words = [] }: Server): string | undefined {
  const isElsewhere = words.some((word) => word === 'exec' || word === 'ssh' || word === 'docker' || word === 'podman');
  const local = isElsewhere ? words.flatMap((word) => (word.includes(':/') ? word.split(':/', 1) : [])) : words;
  return local.find((word) => {
    const account = HOME_FOLDER.exec(word)?.[1];
    return account !== undefined && !SHARED_ACCOUNTS.includes(account);
  });
}

/** The script that is the command, or an interpreter's one first argument. Any flag may change where it is sought. */
function missingScript({ words = [], directory, hasOwnFolder }: Server, { files }: Facts): string | undefined {
  const name = words.slice(0, 2).find((word) => SCRIPT.test(word) && word.includes('/'));
  const path = name === undefined || hasOwnFolder ? undefined : joinPath(directory, name);
  if (path === undefined || path.includes('node_modules/')) return undefined;
  const mayExist = (each: string) => files.exists(each) || files.isIgnored(each) || files.isOutOfSight(each);
  return mayExist(path) || mayExist(joinPath('', name ?? '') ?? path) ? undefined : name;
}

export function faultsOf(server: Server, facts: Facts): ServerFault[] {
  const fault = (kind: ServerFault['kind'], text: string | undefined, location = server.location) =>
    text === undefined ? [] : [{ kind, server, location, text }];
  return [
    ...fault('personal', personalPath(server)),
    ...fault('missing', missingScript(server, facts)),
    ...(server.secrets ?? []).flatMap(({ name, location }) => fault('token', name, location)),
  ];
}
