import { commonReads, readsMatching, variablePattern } from '../support.js';
import type { VariableReader } from '../types.js';

const subscripts = readsMatching(variablePattern(String.raw`\benviron\[["']NAME["']\]`));
const lookups = readsMatching(variablePattern(String.raw`\benviron\.get\(["']NAME["']\)`));

export const variables: VariableReader = {
  demands: readsMatching(
    variablePattern(String.raw`^(?![^\n]{0,200}\b(?:if|lambda)\b)\w[^\n]{0,120}?\benviron\[["']NAME["']\](?! ?=[^=])`),
  ),
  reads: (text) => [
    ...subscripts(text).map((read) => ({ ...read, throws: true })),
    ...lookups(text),
    ...commonReads(text),
  ],
  sets: (name, text) => new RegExp(String.raw`setdefault\(["']${name}\b|${name}["']\] = `).test(text),
};
