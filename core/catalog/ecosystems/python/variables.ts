import { parsePython } from '../../../syntax/python/module.js';
import type { PythonUse, PythonValue } from '../../../syntax/python/types.js';
import { readsMatching, variablePattern } from '../support.js';
import type { VariableRead, VariableReader } from '../types.js';

const LOOKUPS = ['os.getenv', 'os.environ.get'];

/** These only choose the files that are worth parsing. */
const mayDemand = readsMatching(variablePattern(String.raw`\benviron\[\s{0,40}["']NAME["']\s{0,40}\](?! ?=[^=])`));
const mayLookUp = readsMatching(variablePattern(String.raw`\b(?:getenv|environ\.get)\(\s{0,40}["']NAME["']\s{0,40}\)`));

const readOf = ({ from }: PythonUse, key: PythonValue | undefined): VariableRead[] =>
  key?.string && /^[A-Z][A-Z\d_]{2,80}$/.test(key.string) ? [{ name: key.string, index: from }] : [];

/** A parameter of this name holds a web request, so the file must take it from `os`. */
const TAKES_ENVIRONMENT = /\bos\.(?:environ|getenv)\b|\bos import\b|\bos as\b/;

const subscriptsIn = (text: string) =>
  parsePython(text).subscripts.filter(
    ({ name, isWritten, isTried }) => name === 'os.environ' && !isWritten && !isTried,
  );

export const variables: VariableReader = {
  demands(text, _path, isWanted) {
    if (!TAKES_ENVIRONMENT.test(text) || !mayDemand(text).some(({ name }) => isWanted(name))) return [];
    const onLoad = subscriptsIn(text).filter(({ within, conditional }) => within === undefined && !conditional);
    return onLoad.flatMap((use) => readOf(use, use.key));
  },
  reads(text, isWanted) {
    if (![...mayDemand(text), ...mayLookUp(text)].some(({ name }) => isWanted(name))) return [];
    const lookups = parsePython(text).calls.filter(
      ({ name, args, keywords }) => LOOKUPS.includes(name) && args.length === 1 && keywords.size === 0,
    );
    return [
      ...subscriptsIn(text).flatMap((use) => readOf(use, use.key).map((read) => ({ ...read, throws: true }))),
      ...lookups.flatMap((call) => readOf(call, call.args[0])),
    ];
  },
  sets: (name, text) => new RegExp(String.raw`setdefault\(\s{0,40}["']${name}\b|${name}["']\] = `).test(text),
};
