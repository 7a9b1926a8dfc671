import { commonReads, readsMatching, variablePattern } from '../support.js';
import type { VariableRead, VariableReader } from '../types.js';

const THROWS = String.raw`[\s{]{1,20}throw `;
const EXITS = String.raw`[\s{]{1,20}console\.error.{0,200}\s{1,20}process\.exit\(1`;
const HELD = String.raw`^(?:export )?const (?<held>\w+) = process\.env\.NAME;?\s{1,4}`;
const UNPACKS = /\{([^{}]{1,400})\} = process\.env\b/g;

/** A statement at the left margin runs whenever its file is loaded. */
const checkedAtMargin = readsMatching(
  variablePattern(String.raw`^if \(!process\.env\.NAME\)(?:${THROWS}|${EXITS})`),
  variablePattern(String.raw`${HELD}if \(!\k<held>\)${THROWS}`),
);
const directReads = readsMatching(
  variablePattern(String.raw`\b(?:process|Bun)\.env\.NAME\b`),
  variablePattern(String.raw`\bprocess\.env\[["']NAME["']\]`),
);

/** A name with a default after it is no longer a bare name. */
const unpackedReads = (text: string): VariableRead[] =>
  [...text.matchAll(UNPACKS)]
    .flatMap(({ 1: names = '', index }) => names.split(',').map((name) => ({ name: name.trim(), index })))
    .filter(({ name }) => /^\w+$/.test(name));

export const variables: VariableReader = {
  demands: (text, path) => (/\.[cm]?[jt]s$/.test(path) ? checkedAtMargin(text) : []),
  reads: (text) => [...directReads(text), ...commonReads(text), ...unpackedReads(text)],
  sets: (name, text) => new RegExp(String.raw`(?:env\.${name}|${name}["']\]) (?:\?\?|\|\|)?= `).test(text),
  settings: [{ files: ['schema.prisma'], pattern: variablePattern(String.raw`^ {1,8}url {1,20}= env\("NAME"\)`) }],
  provided: /^NODE_ENV$/,
};
