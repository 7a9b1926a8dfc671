// A report travels further than its repository, so these tests lean towards hiding.
import { baseName, extensionOf } from '../../core/paths.js';

const SECRET_FILES = new Set([
  ...['.npmrc', '.yarnrc', '.yarnrc.yml', 'bunfig.toml', '.bunfig.toml', '.pypirc', 'pip.conf', 'pip.ini'],
  ...['.netrc', '_netrc', '.pgpass', '.my.cnf', '.htpasswd', '.dockercfg', '.envrc', '.dev.vars', 'kubeconfig'],
  ...['auth.json', 'auth.toml', 'nuget.config', 'settings.xml', 'gradle.properties', 'local.properties'],
]);
const SECRET_EXTENSIONS = new Set(['.env', '.pem', '.key', '.p8', '.tfvars', '.tfstate']);
const SECRET_FILE_NAMES = [/^\.?env(?:$|[._-])/, /\.env\./, /secret|credential/, /^id_(?:rsa|dsa|ecdsa|ed25519)/];
const SECRET_FOLDER = /(?:^|\/)\.(?:aws|ssh|docker|kube|bundle|envs?|secrets?)\//;

const NAME = '(?:secret|token|passw|passphrase|pwd|credential|auth(?!or(?!iz))|(?:[_-]|api|access)key|[_-]pass\\b)';
/** Not a switch, nor a variable or an expression, which only says where the secret is kept. */
const LITERAL = `(?!(?:true|false|read|write|inherit)\\s{0,9}(?:$|#))["']?[^\\s"'$}]`;

const SECRET_TEXT = [
  new RegExp(`${NAME}[\\w.-]{0,40}["'\\]]{0,2}\\s{0,20}(?:[:?]?=|[:>])\\s{0,20}${LITERAL}`, 'i'),
  new RegExp(`(?:-|[_.:])[\\w-]{0,20}${NAME}\\w{0,20} ${LITERAL}(?<!-)`, 'i'),
  /\$\{\w{1,60}(?:secret|token|password|key):?[-=][^}]/i,
  /\b(?:bearer|basic) [\w+/.=-]{0,200}[\d=]/i,
  /:\/\/[^\s/@]{1,200}@/,
  /(?:login|mysql\w{0,5}|sshpass)\b.{0,200} -p ?[^\s$"]/,
  / (?:-u|--user) ["']?[\w.@-]{1,60}:[^\s$]/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|pypi-|sk[-_]|xox[abprs]-|AKIA|AIza|eyJ)[\w-]{16}/,
  /PRIVATE KEY-----/,
];

/** Words of this length are random when they mix digits with both cases, or are all hexadecimal. */
const LONG_WORD = /@?(?:sha\d{3}:)?[A-Za-z\d+_]{24,}/g;
const isRandom = (word: string): boolean =>
  /^[\da-f]{32,}$/i.test(word) || (!word.startsWith('@') && [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(word)));

export const WITHHELD = 'not shown: it may hold a secret';

/** Whether files of this kind are where credentials are kept. Templates count, as real values end up in them. */
export function isSecretFile(path: string): boolean {
  const name = baseName(path).toLowerCase();
  if (SECRET_FILES.has(name) || SECRET_EXTENSIONS.has(extensionOf(name))) return true;
  return SECRET_FOLDER.test(path) || SECRET_FILE_NAMES.some((pattern) => pattern.test(name));
}

export function mayHoldSecret(text: string): boolean {
  return SECRET_TEXT.some((pattern) => pattern.test(text)) || (text.match(LONG_WORD) ?? []).some(isRandom);
}

/** Whether the line names a secret whose value may follow on the next lines. */
export const announcesSecret = (line: string): boolean =>
  new RegExp(NAME, 'i').test(line) && (/[:=|>\\[(-]$/.test(line.trimEnd()) || /\b(?:name|key)"?:/.test(line));

/** A message, less the quotations and the words that may hold a secret. */
export const withoutSecrets = (message: string): string =>
  message.replace(/`[^`]+`|"[^"]+"|[^\s`"]+/g, (part) => {
    const text = /^[`"]/.test(part) ? part.slice(1, -1) : part;
    return mayHoldSecret(text) ? `(${WITHHELD})` : part;
  });
