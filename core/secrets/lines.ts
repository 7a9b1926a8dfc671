import { MASK, maskSecrets } from './mask.js';
import { isSecretName } from './names.js';

/** A name at the end of a line, whose value follows: `password: |`, `--token \`. */
const OPEN_NAME = /(?<![\w.-])([\w.-]{2,100})["']?(?: ?[:=] ?(?:[|>][+-]?|[\\[(]|"""|''')?|(?<= -[\w-]{1,100}) \\|>)$/;
/** A pair in two lines, as in `name: API_TOKEN` above `value: …`. */
const PAIR_NAME = /\b(?:name|key)"?: ["']?([\w.-]{2,100})["']?,?$/;
const PAIR_VALUE = /^(\s*"?value"?: )(.*)$/s;
const NESTED_KEY = /^\s*(?:- )?["']?[\w.-]+["']?:(?:\s|$)|^\s*(?:<|--?)\w/;

const indentOf = (line: string): number => line.search(/\S|$/);
const endsInSecret = (pattern: RegExp, line: string) => isSecretName(pattern.exec(line.trimEnd())?.[1] ?? '');

/** As the value of a name that is known to be a secret's. */
const maskValue = (value: string): string => maskSecrets(`secret: ${value}`).slice('secret: '.length);

const maskFrom = (line: string, mask: (value: string) => string): string =>
  line.trim() === '' ? line : line.slice(0, indentOf(line)) + mask(line.trimStart());

function withoutKeyBlocks(lines: readonly string[]): string[] {
  let isInKey = false;
  return lines.map((line) => {
    if (!line.includes('PRIVATE KEY-----')) return isInKey ? maskFrom(line, () => MASK) : line;
    isInKey = !line.includes('-----END') && line.trimEnd().endsWith('-----');
    return line;
  });
}

/** Masks the lines of a file, where a value can also stand below its name. */
export function maskLines(lines: readonly string[]): string[] {
  let opening: string | undefined;
  return withoutKeyBlocks(lines).map((line, index) => {
    if (line.trim() === '') return line;
    const above = lines[index - 1] ?? '';
    const isContinued = opening === above && /[\\"']$/.test(above.trimEnd());
    const isBelow = opening !== undefined && (isContinued || indentOf(line) > indentOf(opening));
    if (isBelow && !NESTED_KEY.test(line)) return maskFrom(line, maskValue);
    if (!isBelow) opening = undefined;
    if (endsInSecret(OPEN_NAME, line)) opening = line;

    const [, key, value = ''] = PAIR_VALUE.exec(line) ?? [];
    return key && endsInSecret(PAIR_NAME, above) ? key + maskValue(value) : maskSecrets(line);
  });
}
