import { baseName } from '../../../paths.js';
import { escapeRegex } from '../../../syntax/regex.js';
import { splitWords } from '../../../syntax/shell/source.js';
import {
  asText,
  fromJson,
  isText,
  type Library,
  type LibraryCall,
  Named,
  Pattern,
  toJson,
  type Value,
} from '../../../syntax/trace/code/values.js';
import { fitsGlob } from '../../../syntax/trace/shell/words.js';
import { takeInput, UNKNOWN_TEXT } from '../../../syntax/trace/tracing.js';
import { wordsOf } from '../../../text.js';
import { exit, joined, printsTo, pushed, search, untraced, withAny } from './common.js';

const FLAGS = { i: 2, m: 8, s: 16 };
const ANCHORS = new Map([
  ['search', ['', '']],
  ['match', ['\\A', '']],
  ['fullmatch', ['\\A', '\\z']],
]);

const isNamed = (value: Value | undefined, name: string) => value instanceof Named && value.name === name;

function compile(source: Value | undefined, flags: Value = 0): Value {
  if (source instanceof Pattern) return source;
  if (!isText(source) || typeof flags !== 'number') return UNKNOWN_TEXT;
  const letters = Object.entries(FLAGS).flatMap(([letter, bit]) => (flags & bit ? `(?${letter})` : []));
  return new Pattern(letters.join('') + source);
}

function find(how: string, pattern: Value, text: Value | undefined): Value {
  const [start, end] = ANCHORS.get(how) ?? [];
  if (start === undefined || !(pattern instanceof Pattern)) return UNKNOWN_TEXT;
  return search(start ? new Pattern(`${start}(?:${pattern.source})${end}`) : pattern, text);
}

const finder =
  (how: string) =>
  ({ args: [source, text, flags], named }: LibraryCall) =>
    find(how, compile(source, flags ?? named.get('flags')), text);

const onText =
  (work: (text: string) => Value) =>
  ({ args: [text] }: LibraryCall) =>
    isText(text) ? work(text) : UNKNOWN_TEXT;

const variableOf = ({ args: [name = null, fallback = null], variable }: LibraryCall) =>
  variable(asText(name)) ?? fallback;

function textMethod(name: string, text: string, args: readonly Value[]): Value | undefined {
  const [first, second] = args;
  if (name === 'startswith') return withAny(first, (start) => text.startsWith(start));
  if (name === 'endswith') return withAny(first, (end) => text.endsWith(end));
  if (name === 'join') return joined(first, text);
  if (name === 'replace' && isText(first) && isText(second)) return joined(text.split(first), second);
  if (name === 'split' && isText(first) && args.length === 1) return text.split(first);
  if (args.length > 0) return undefined;
  if (name === 'split') return text.split(/\s+/).filter(Boolean);
  return name === 'lower' ? text.toLowerCase() : name === 'strip' ? text.trim() : undefined;
}

export const PYTHON_LIBRARY: Library = {
  modules: wordsOf(`__future__ base64 collections contextlib dataclasses datetime enum fcntl fnmatch functools glob
    hashlib itertools json logging math os pathlib platform random re shlex shutil string subprocess sys tempfile
    textwrap time traceback typing uuid`),
  isStrict: true,
  input: 'sys.stdin',
  variables: 'os.environ',
  constants: {
    __name__: '__main__',
    ...{ 're.I': FLAGS.i, 're.IGNORECASE': FLAGS.i, 're.M': FLAGS.m, 're.MULTILINE': FLAGS.m },
    ...{ 're.S': FLAGS.s, 're.DOTALL': FLAGS.s },
  },
  functions: {
    ...Object.fromEntries(wordsOf('sys.exit exit quit os._exit SystemExit').map((name) => [name, exit])),
    ...Object.fromEntries(
      wordsOf('eval exec getattr globals __import__ input os.execv os.execvp os.system time.sleep').map((name) => [
        name,
        untraced,
      ]),
    ),
    ...Object.fromEntries([...ANCHORS.keys()].map((how) => [`re.${how}`, finder(how)])),
    print(call) {
      const file = call.named.get('file');
      if (file === undefined || isNamed(file, 'sys.stdout')) return printsTo('output', '\n')(call);
      return isNamed(file, 'sys.stderr') ? printsTo('errors', '\n')(call) : null;
    },
    'sys.stdout.write': printsTo('output'),
    'sys.stdout.flush': () => null,
    'sys.stderr.write': printsTo('errors'),
    'sys.stdin.read': ({ streams }) => takeInput(streams),
    'json.load': ({ args: [file], streams }) =>
      isNamed(file, 'sys.stdin') ? fromJson(takeInput(streams)) : UNKNOWN_TEXT,
    'json.loads': ({ args: [text] }) => fromJson(text),
    'json.dumps': ({ args: [value], tracing }) => toJson(value, tracing),
    'json.dump': ({ args: [value, file], ...call }) =>
      isNamed(file, 'sys.stdout') ? printsTo('output')({ ...call, args: [toJson(value, call.tracing)] }) : null,
    're.compile': ({ args: [source, flags], named }) => compile(source, flags ?? named.get('flags')),
    're.escape': onText(escapeRegex),
    'shlex.split': onText((text) => (/[;&|<>()]/.test(text) ? UNKNOWN_TEXT : splitWords(text))),
    'os.path.basename': onText(baseName),
    'os.getenv': variableOf,
    'os.environ.get': variableOf,
    'fnmatch.fnmatch': ({ args: [name, glob] }) =>
      (isText(name) && isText(glob) ? fitsGlob(name, glob) : undefined) ?? UNKNOWN_TEXT,
    str: ({ args: [value = ''] }) => asText(value),
    bool: ({ args: [value = null], isTrue }) => isTrue(value),
    len: ({ args: [value] }) => (isText(value) || Array.isArray(value) ? value.length : UNKNOWN_TEXT),
    any: ({ args: [items], isTrue }) => (Array.isArray(items) ? items.some(isTrue) : UNKNOWN_TEXT),
    all: ({ args: [items], isTrue }) => (Array.isArray(items) ? items.every(isTrue) : UNKNOWN_TEXT),
    isinstance({ args: [value, kind] }) {
      if (isText(value) && (isNamed(kind, 'str') || isNamed(kind, 'dict'))) return isNamed(kind, 'str');
      return value instanceof Map && kind instanceof Named ? kind.name === 'dict' : UNKNOWN_TEXT;
    },
  },
  method(name, self, { args }) {
    const [first = null, second = null] = args;
    if (typeof self === 'string') return textMethod(name, self, args);
    if (Array.isArray(self)) return name === 'append' ? pushed(self, args) : undefined;
    if (!(self instanceof Map)) return find(name, self, first);
    if (name === 'get') return isText(first) ? (self.get(first) ?? second) : UNKNOWN_TEXT;
    return name === 'items' ? [...self] : undefined;
  },
};
