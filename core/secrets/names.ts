// Which names, of variables, flags, keys and files, say that a secret is kept under them.
import { baseName, extensionOf } from '../paths.js';

const SECRET_WORD = /(?:secret|token|passw(?:or)?d|passphrase|credentials?|authorization|(?:api|access)key)$/;
/** Alone, these are everyday words. */
const SECRET_IN_COMPOUND = new Set(['pass', 'pat', 'auth']);
const SECRET_KEYS =
  /^(?:|api|app|access|auth|secret|private|client|consumer|master|deploy|license|signing|encryption)$/;
const OTHER_KEYS = new Set(['cache', 'restore', 'sort', 'primary', 'foreign', 'partition', 'public', 'project']);
/** As in `--no-auth`, which takes no value. */
const SWITCHES = new Set(['no', 'skip', 'with', 'without', 'use', 'ask', 'disable', 'enable', 'persist']);
/** As in `TOKEN_FILE`, which says something about a secret. */
const ABOUT_A_SECRET = new Set([
  ...['file', 'path', 'dir', 'url', 'uri', 'host', 'port', 'sock', 'endpoint', 'name', 'user', 'username', 'id'],
  ...[
    'type',
    'mode',
    'method',
    'provider',
    'enabled',
    'disabled',
    'limit',
    'length',
    'size',
    'ttl',
    'timeout',
    'names',
    'title',
  ],
]);

/** A variable's key is a secret unless it is known to be none. In settings, most keys are names. */
function isSecretKey(before: string | undefined, isVariable: boolean): boolean {
  return before !== undefined && (isVariable ? !OTHER_KEYS.has(before) : SECRET_KEYS.test(before));
}

function isSecretWord(words: readonly string[], index: number, isVariable: boolean): boolean {
  const word = words[index] ?? '';
  if (word === 'key') return isSecretKey(words[index - 1], isVariable);
  return SECRET_WORD.test(word) || word === 'pwd' || (words.length > 1 && SECRET_IN_COMPOUND.has(word));
}

export function isSecretName(name: string): boolean {
  if (name === 'PWD') return false;
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/\d+$/, '')
    .split(/[_.-]+/);
  const last = words.length - 1;
  if (SWITCHES.has(words.find(Boolean) ?? '') || ABOUT_A_SECRET.has(words[last] ?? '')) return false;
  // A variable often ends in its stage or its use, as `API_TOKEN_STAGING` does.
  const isVariable = name === name.toUpperCase();
  return words.some((_, index) => (isVariable || index === last) && isSecretWord(words, index, isVariable));
}

const SECRET_FILES = new Set([
  ...['.npmrc', '.yarnrc', '.yarnrc.yml', 'bunfig.toml', '.bunfig.toml', '.pypirc', 'pip.conf', 'pip.ini'],
  ...['.netrc', '_netrc', '.pgpass', '.my.cnf', '.htpasswd', '.dockercfg', '.envrc', '.dev.vars', 'kubeconfig'],
  ...['auth.json', 'auth.toml', 'nuget.config', 'settings.xml', 'gradle.properties', 'local.properties'],
]);
const SECRET_EXTENSIONS = new Set(['.env', '.pem', '.key', '.p8', '.tfvars', '.tfstate']);
const SECRET_FILE_NAMES = [/^\.?env(?:$|[._-])/, /\.env\./, /secret|credential/, /^id_(?:rsa|dsa|ecdsa|ed25519)/];
const SECRET_FOLDER = /(?:^|\/)\.(?:aws|ssh|docker|kube|bundle|envs?|secrets?)\//;

/** Whether files of this kind are where credentials are kept. Templates count, as real values end up in them. */
export function isSecretFile(path: string): boolean {
  const name = baseName(path).toLowerCase();
  if (SECRET_FILES.has(name) || SECRET_EXTENSIONS.has(extensionOf(name))) return true;
  return SECRET_FOLDER.test(path) || SECRET_FILE_NAMES.some((pattern) => pattern.test(name));
}
