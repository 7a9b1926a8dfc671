// A report travels further than its repository. Text is masked where it is quoted, before anything cuts or keeps it.
import { isRecord, memoizeRecent } from '../collections.js';
import { isSecretName } from './names.js';

export const MASK = '***';

const NAME = String.raw`(?<![\w.-])(?<name>[\w.-]{2,100})`;
const QUOTE = String.raw`\\?["']`;
const SPACE = String.raw`[ \t]{0,40}`;
/** Between a flag and its value, where a line may be continued. */
const GAP = String.raw`(?:[ \t]|\\\r?\n){1,80}`;

/** How far a value without quotes reaches. */
const WORD = /(?:\\ |(?!\\["'])[^\s"'`])+/y;
const REST_OF_LINE = /(?:(?! #|, ["']?[\w-]+["']?: |\\["']|["'](?![^\s,;)}\]]))[^\r\n`])+/y;
const UP_TO_BRACE = /[^\r\n}]+/y;
const UP_TO_TAG = /[^\r\n<]+/y;

const lead = (source: string, value: RegExp, flags = '') => ({ pattern: new RegExp(source, `g${flags}`), value });

/** What stands before a secret. Where a pattern captures a `name`, that must be the name of a secret. */
const LEADS = [
  lead(String.raw`\$\{(?<name>\w{2,100}):?[-=]`, UP_TO_BRACE),
  lead(String.raw`(?<!\$\{)${NAME}(?:${QUOTE})?\]?(?:[:?+]?=(?![=>~])|[ \t]{1,40}[:?+]?=>?[ \t]{1,40})`, WORD),
  lead(`${QUOTE}${NAME}${QUOTE}${SPACE}:${SPACE}`, WORD),
  // In the middle of a sentence, a colon gives no value to the word before it.
  lead(String.raw`(?:^${SPACE}(?:[-#*] )?|["'\x60{]|[{,] )${NAME}:[ \t]{1,40}`, REST_OF_LINE, 'm'),
  lead(String.raw`(?<![\w.-])(?<name>[A-Z\d]{1,40}_\w{1,60}): `, WORD),
  lead(String.raw`(?<![\w.-])(?<name>--?[\w.-]{2,100})${GAP}(?![-<>|&])`, WORD),
  lead(String.raw`\b(?:config set|ENV|setx?env) (?:\S{0,200}:)?${NAME} `, WORD),
  lead(String.raw`<(?<name>[\w.-]{2,100})>(?=[^\r\n<]{1,4000}</)`, UP_TO_TAG),
  lead(String.raw`\b(?:Bearer|Basic) (?=[\w+/.~-]{8})(?=[\w+/.~-]{0,200}[\d=])`, WORD),
  lead(String.raw`\b(?:login|sshpass)\b[^\n;&|\x60]{0,200}? -p${GAP}`, WORD),
  lead(String.raw`\b(?:mysql\w{0,5}|mariadb|sshpass)\b[^\n;&|\x60]{0,200}? -p(?=\S)`, WORD),
  lead(String.raw`\b(?:curl|wget)\b[^\n;&|\x60]{0,400}? (?:-u|--user)[ =]["']?[\w.@$-]{1,60}:`, WORD),
];

const VENDOR_TOKENS = [
  /\b(?:gh[pousr]_|github_pat_|glpat-|pypi-AgE|xox[abprs]-|[sr]k_(?:live|test)_|AIza)[\w-]{16,}/g,
  /\b(?:npm_[A-Za-z\d]{30,}|(?:AKIA|ASIA)[A-Z\d]{16}\b|sk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,})/g,
];

/** Secrets that are known by their own look. */
const SHAPES = [
  /(?<=:\/\/[^\s/:@]{0,100}:)(?![${<%])[^\s/"'`]{1,400}(?=@)/g,
  /(?<=:\/\/)[\w-]{16,400}(?=(?::[^\s/@]{0,40})?@)/g,
  ...VENDOR_TOKENS,
  /\beyJ[\w-]{16,}(?:\.[\w-]+){0,2}/g,
  /(?<=PRIVATE KEY-----)(?:(?:\s|\\n){0,40}[A-Za-z\d+/=]{16,})+/g,
];

const QUOTED = /(\\"|"|')((?:(?!\1)(?:\\.|[^`]|`(?=\w)))*)/y;
const SCHEME = /^(?:bearer|basic|token) +/i;
/** A variable, an expression or a placeholder, which only says where the secret is kept. */
const REFERENCE = /^(?:\\?\$(?:[{(A-Za-z_$]|\d$)|%\w+%|\{\{|[<{[…]|\*\*\*|\.\.\.|[|>][+-]?$|process\.env|os\.environ)/;
const SETTING = /^(?:true|false|yes|no|on|off|null|none|read|write|inherit|include|required|[01])$/i;
/** A call, a format, or a name whose own value follows in quotes. */
const CODE = /^(?:[\w.]+\(|%s(?:\\n)?|[A-Z_]+=)$/;
const PUNCTUATION = ' \t,;.)}]&|\\';

const isLiteral = (value: string): boolean => value !== '' && ![REFERENCE, SETTING, CODE].some((it) => it.test(value));

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The place of the value that starts at `offset`, without its quotes or the punctuation after it. */
function valueAt(text: string, offset: number, unquoted: RegExp): [start: number, end: number] {
  const [, quote = '', quoted] = matchAt(QUOTED, text, offset) ?? [];
  const value = quoted ?? matchAt(unquoted, text, offset)?.[0] ?? '';
  let length = value.length;
  while (!quote && length > 0 && PUNCTUATION.includes(value.charAt(length - 1))) length -= 1;
  const start = offset + quote.length;
  return [start + (SCHEME.exec(value.slice(0, length))?.[0].length ?? 0), start + length];
}

function maskAfter(text: string, { pattern, value }: (typeof LEADS)[number]): string {
  let masked = '';
  let done = 0;
  for (const { 0: before, index, groups } of text.matchAll(pattern)) {
    if (index + before.length < done || (groups?.name && !isSecretName(groups.name))) continue;
    const [start, end] = valueAt(text, index + before.length, value);
    const found = text.slice(start, end);
    masked += text.slice(done, start) + (isLiteral(found) ? MASK : found);
    done = end;
  }
  return masked + text.slice(done);
}

/** Not a pinned version, a checksum or the name of a file. */
const LONG_WORD =
  /(?<![A-Za-z\d+@])(?<!(?:sha\d{1,3}|sum|hash|digest)["':= -]{1,4})[A-Za-z\d+]{24,}(?![A-Za-z\d+]|\.[a-z])/gi;
const COMMIT_ID_LENGTH = 40;
/** Words make up most of a name in camel case, and little of a random text. */
const MOST_IN_WORDS = 0.45;

function isRandom(word: string): boolean {
  if (/^(?:[\da-f]+|[\dA-F]+)$/.test(word)) return word.length >= 32 && word.length !== COMMIT_ID_LENGTH;
  const inWords = word.match(/[a-z]{3,}/g)?.join('').length ?? 0;
  return [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(word)) && inWords < word.length * MOST_IN_WORDS;
}

/** Most text has none of these, and is passed over at once. */
const HINT = /secret|token|pass|pwd|credential|auth|key|pat\b|pat_|bearer|basic| -[-pu]|:\/\/|[\w+-]{19}/i;

const LONGEST_REMEMBERED = 2000;

/** The text with `***` in place of each secret's value. All else stays, and masking twice changes nothing. */
export function maskSecrets(text: string): string {
  if (!HINT.test(text)) return text;
  return text.length > LONGEST_REMEMBERED ? mask(text) : maskRemembered(text);
}

/** The same command is quoted for each job and agent that reaches it. */
const maskRemembered = memoizeRecent(2000, mask);

function mask(text: string): string {
  return SHAPES.reduce((rest, shape) => rest.replace(shape, MASK), LEADS.reduce(maskAfter, text)).replace(
    LONG_WORD,
    (word) => (isRandom(word) ? MASK : word),
  );
}

const PLACEHOLDER = /your|example|xxxx|placeholder|change_?me|dummy|0000|1234/i;
const NAMED_VALUE = /([\w.-]{2,100})[=: ]{1,2}(?:Bearer )?([\w+/.-]{24,})/g;

/** Whether the text certainly holds a token: one of a known look, or a random word under the name of a secret. */
export function holdsToken(text: string): boolean {
  const named = [...text.matchAll(NAMED_VALUE)].flatMap(([, name = '', value = '']) =>
    isSecretName(name) ? (value.match(LONG_WORD) ?? []).filter(isRandom) : [],
  );
  return [...named, ...VENDOR_TOKENS.flatMap((shape) => text.match(shape) ?? [])].some((it) => !PLACEHOLDER.test(it));
}

/** The words of a command as one line. A secret of several words is masked whole, though its quotes are gone. */
export function maskWords(words: readonly string[]): string {
  const masked = words.map((word, index) => {
    const flag = words[index - 1] ?? '';
    if (/^-[\w.-]+$/.test(flag) && word.includes(' ') && isSecretName(flag) && isLiteral(word)) return MASK;
    const [, name = '', value = ''] = /^([\w.-]+)=(.*)$/s.exec(word) ?? [];
    return value.includes(' ') && isSecretName(name) && isLiteral(value) ? `${name}=${MASK}` : word;
  });
  return maskSecrets(masked.join(' '));
}

const CREDENTIAL = /(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|secret|private)_?key|_pass|_pat)$/i;
const PROGRAM_OR_FILE = /^\.{0,2}\/|\.[a-z]{1,4}$| -/;

/**
 * A variable's value, for filling it into a command. Undefined for a secret, which could not be told from any other
 * word there: the command keeps the variable's name, as when the environment gives it.
 */
export function unlessSecret(name: string, value: string | undefined): string | undefined {
  const isSecret = value !== undefined && CREDENTIAL.test(name) && isSecretName(name) && isLiteral(value);
  return isSecret && !PROGRAM_OR_FILE.test(value) ? undefined : value;
}

/** The same for every text in a value of JSON, where a key can name a secret too. */
export function maskData(value: unknown, key = ''): unknown {
  // A key with a slash is an id, as a rule's is, and names no setting.
  const holdsSecret = !key.includes('/') && isSecretName(key);
  if (typeof value === 'string') return holdsSecret && isLiteral(value) ? MASK : maskSecrets(value);
  if (Array.isArray(value)) return value.map((item) => maskData(item, key));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, maskData(item, name)]));
}

/** A copy with those of the fields masked that hold text. */
export function maskFields<T extends object>(item: T, fields: readonly string[]): T {
  const masked = Object.entries(item).flatMap(([name, value]) =>
    fields.includes(name) && typeof value === 'string' ? [[name, maskSecrets(value)]] : [],
  );
  return { ...item, ...Object.fromEntries(masked) };
}

/** Whether a message that was stored with a secret in it is `current`, which has the secret masked or cut off. */
export function isMaskedAs(stored: string, current: string): boolean {
  if (!current.includes(MASK) && !current.includes('…')) return false;
  const masked = maskSecrets(stored);
  if (masked === current) return true;
  // A quotation is cut later once its secret is short, and the cut may have fallen inside the secret.
  const cut = stored.indexOf('…');
  return cut > 0 && current.includes(MASK) && current.startsWith(maskSecrets(stored.slice(0, cut)).replace(/\S*$/, ''));
}
