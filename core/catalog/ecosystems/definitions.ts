// How languages define a name, as against using one that a library defines.

import { lineAround, offsetsOf } from '../../syntax/names.js';

const KEYWORDS = [
  ...['function\\*?', 'def', 'defp', 'defmacro', 'defmodule', 'fn', 'func', 'fun', 'macro_rules!', '#define'],
  ...['class', 'struct', 'enum', 'interface', 'trait', 'protocol', 'record', 'object', 'module', 'mod', 'typealias'],
];
const MODIFIER = '(?:export|pub(?:\\(\\w+\\))?|public|private|protected|internal|static|final|readonly|async)';
const RECEIVER = '(?:\\([^()]*\\) |<[^<>]*> )?';
const QUALIFIER = '(?:\\w+(?:\\.|::))*';
const ANY = /^/;

/** What stands on the line before the name, and after it. */
const DEFINITIONS: readonly (readonly [before: RegExp, after: RegExp])[] = [
  [new RegExp(`^\\s*(?:[\\w()@]+ ){0,4}(?:${KEYWORDS.join('|')}) ${RECEIVER}${QUALIFIER}$`), ANY],
  // Inside a function, the same words make a local variable.
  [new RegExp(`^(?:\\s*(?:${MODIFIER} )+)?(?:const|let|var|val|type|static) $`), /^(?! from\b|,)(?!.*\brequire\()/],
  // A method, with its body or with its type.
  [new RegExp(`^\\s*(?:${MODIFIER} )*(?:get |set )?$`), /^(?:<.*>)?\([^()]*\)(?:: [^=;]+)? \{$/],
  [new RegExp(`^\\s*(?:${MODIFIER} )+(?:[\\w.<>,?[\\]]+ ){0,3}$`), /^ ?[(<=:;{]/],
  [/^(?:\w+ ){1,3}\*?(?:\w+::)?$/, /^\(.*[{),]$/],
  // A value at the top of a module, and a function of the shell.
  [/^$/, /^(?:: [^=]+)? = |^\(\) \{/],
  // The name of a table, an event or a key.
  [/^\s*(?:\w+ ){0,3}\w+(?:: \w+)? = ["']$/, /^["'];?$/],
];

/** A constant that is given a value, and a variable that is read from the environment. */
const OF_CAPITALS: typeof DEFINITIONS = [
  [/^\s*(?:const )?$/, /^(?:: [^=]+)? = /],
  [/env(?:iron)?\w*(?:(?:\.|::)(?:get|var|fetch)\w*)?(?:\.|[([]["'])$/i, ANY],
];

/** The offset at which a program defines the name. */
export function definitionOf(name: string, text: string): number | undefined {
  const shapes = name === name.toUpperCase() ? [...DEFINITIONS, ...OF_CAPITALS] : DEFINITIONS;
  return offsetsOf(name, text).find((offset) => {
    const [before, rest] = lineAround(text, offset);
    const after = rest.slice(name.length).trimEnd();
    return (
      !/^\s*(?:import|return|await|new)\b/.test(before) && shapes.some(([a, b]) => a.test(before) && b.test(after))
    );
  });
}
