import { baseName } from '../../../paths.js';
import {
  asText,
  contains,
  fromJson,
  isText,
  type Library,
  type LibraryCall,
  Pattern,
  toJson,
  type Value,
} from '../../../syntax/trace/code/values.js';
import { takeInput, UNKNOWN_TEXT } from '../../../syntax/trace/tracing.js';
import { wordsOf } from '../../../text.js';
import { exit, joined, printsTo, pushed, search, untraced, withAny } from './common.js';

const UNCHANGED = ['toString', 'catch'];

/** The listeners are called as they are added, which is right when the one for `data` comes first. */
function listen({ args: [event, listener], streams }: LibraryCall): Value {
  if (typeof listener !== 'function' || (event === 'end' && streams.input.text !== '')) return untraced();
  if (event === 'data') listener([takeInput(streams)]);
  if (event === 'end') listener([]);
  return null;
}

function textMethod(name: string, text: string, [first = null]: readonly Value[]): Value | undefined {
  if (name === 'startsWith') return withAny(first, (start) => text.startsWith(start));
  if (name === 'endsWith') return withAny(first, (end) => text.endsWith(end));
  if (name === 'match') return search(first, text);
  if (name === 'split' && isText(first)) return text.split(first);
  return name === 'toLowerCase' ? text.toLowerCase() : name === 'trim' ? text.trim() : undefined;
}

function listMethod(name: string, list: Value[], { args, isTrue }: LibraryCall): Value | undefined {
  const [first = ','] = args;
  if (name === 'push') return pushed(list, args);
  if (name === 'join') return joined(list, first);
  if (typeof first !== 'function') return undefined;
  const passes = (item: Value) => isTrue(first([item]));
  if (name === 'some' || name === 'every' || name === 'filter') return list[name](passes);
  if (name === 'find') return list.find(passes) ?? null;
  return name === 'map' || name === 'forEach' ? list.map((item) => first([item])) : undefined;
}

export const JAVASCRIPT_LIBRARY: Library = {
  modules: wordsOf('fs path os process crypto util url'),
  isStrict: false,
  input: 'process.stdin',
  variables: 'process.env',
  constants: { 'process.stdin.fd': 0 },
  functions: {
    ...{ eval: untraced, Function: untraced, 'fs.writeSync': untraced },
    'process.exit': exit,
    'console.log': printsTo('output', '\n'),
    'console.error': printsTo('errors', '\n'),
    'process.stdout.write': printsTo('output'),
    'process.stderr.write': printsTo('errors'),
    'process.stdin.on': listen,
    'process.stdin.setEncoding': () => null,
    'process.stdin.resume': () => null,
    'fs.readFileSync': ({ args: [file], streams }) =>
      file === 0 || file === '/dev/stdin' ? takeInput(streams) : UNKNOWN_TEXT,
    'JSON.parse': ({ args: [text] }) => fromJson(text),
    'JSON.stringify': ({ args: [value], tracing }) => toJson(value, tracing),
    'Buffer.concat': ({ args: [chunks] }) => joined(chunks, ''),
    'path.basename': ({ args: [path, suffix] }) => (isText(path) && !suffix ? baseName(path) : UNKNOWN_TEXT),
    // The input is all there at once, so no wait for it runs out.
    setTimeout: ({ streams }) => (streams.input.text === '' ? untraced() : null),
    String: ({ args: [value = ''] }) => asText(value),
    Set: ({ args: [items = []] }) => items,
    RegExp({ args: [source, flags = ''] }) {
      if (!isText(source) || !isText(flags)) return UNKNOWN_TEXT;
      return new Pattern([...flags.replace(/[^ims]/g, '')].map((flag) => `(?${flag})`).join('') + source);
    },
  },
  method(name, self, call) {
    const [first = null] = call.args;
    if (UNCHANGED.includes(name) && (self === null || typeof self === 'string')) return self;
    if (name === 'includes' || name === 'has') return contains(self, first);
    if (typeof self === 'string') return textMethod(name, self, call.args);
    if (Array.isArray(self)) return listMethod(name, self, call);
    return name === 'test' && self instanceof Pattern ? search(self, first) : undefined;
  },
};
